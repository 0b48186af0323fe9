import {
  defineRule,
  describe,
  globalArguments,
  inRange,
  isComputed,
  isRequisite,
  lookupOf,
  perSls,
  quote,
  type Entry,
  type Mapping,
  type Problem,
  type Value,
} from '@salt-lint/core';
import { renaming } from './wording.ts';

/** Salt checks some shapes before the run, trips over others during it, and passes over the rest. */
type Outcome = 'refused' | 'crashes' | 'fails' | 'ignored';
type Fault = Problem & { readonly outcome: Outcome };

/** Before 3008, Salt checks the shape of only these. */
const ALWAYS_CHECKED = ['require', 'watch', 'prereq', 'onchanges'];

const OUTCOMES = {
  crashes: 'the run ends in a traceback',
  fails: 'the run has a failed state',
  ignored: 'Salt silently ignores it',
};

function isChecked(keyword: string, version: string): boolean {
  return ALWAYS_CHECKED.includes(keyword) || (!/_in$|^use$/.test(keyword) && inRange(version, '>=3008.0'));
}

/** Unchecked, a mapping is read as the list of its keys, and a text as that of its letters. */
function notListOutcome({ name, value }: Entry, version: string): Outcome | undefined {
  if (isChecked(name, version)) return 'refused';
  if (value.kind === 'null') return lookupOf(name) === 'listener' ? 'crashes' : undefined;
  if (lookupOf(name) === 'extension') return value.kind === 'mapping' ? undefined : 'ignored';
  if (name === 'listen_in' || (value.kind !== 'mapping' && value.kind !== 'string')) return 'crashes';
  if (value.kind === 'string' && value.value.length < 2) return undefined;
  return name === 'listen' ? 'ignored' : 'fails';
}

function bareFault(keyword: string, item: Value, version: string): Fault | undefined {
  const fault = (outcome: Outcome, help: string): Fault => ({
    span: item.span,
    outcome,
    message: `An item of ${quote(keyword)} is ${describe(item)} where it takes a module with an ID or name`,
    help,
  });
  if (item.kind === 'unknown') return undefined;
  if (keyword === 'listen_in') return fault('crashes', 'write it as "- MODULE: ID"');
  if (item.kind === 'string' || item.kind === 'date') return undefined;
  const help =
    item.kind === 'list' ? 'give each state one dash' : item.kind === 'null' ? 'remove it' : 'put it in quotes';
  if (isChecked(keyword, version)) return fault('refused', help);
  return lookupOf(keyword) === 'pattern' ? fault('crashes', help) : undefined;
}

function typeFault(keyword: string, { name, key }: Entry, version: string): Fault | undefined {
  const lookup = lookupOf(keyword);
  const [module = '', called] = name.split('.');
  if (called !== undefined && (isChecked(keyword, version) || lookup !== 'pattern')) {
    return {
      span: key.span,
      outcome: lookup === 'listener' && !isChecked(keyword, version) ? 'fails' : 'refused',
      message: `${quote(keyword)} names the function ${quote(name)} where it takes only a module`,
      help: module === '' ? "write the state's module" : `write ${quote(module)}`,
      fix: renaming(key.span, name, module, false),
    };
  }
  if (lookup === 'pattern' || (name !== 'id' && (name !== 'sls' || lookup !== 'listener'))) return undefined;
  const isRefused = !keyword.startsWith('use') && inRange(version, '>=3006.0');
  return {
    span: key.span,
    outcome: lookup === 'listener' ? 'fails' : isRefused ? 'refused' : 'ignored',
    message: `${quote(keyword)} takes ${quote(name)} for the name of a module`,
    help: name === 'id' ? "write the state's module in its place" : 'name each state of that file, or use watch',
  };
}

function targetFault(keyword: string, { name, key, value }: Entry, version: string): Fault | undefined {
  const lookup = lookupOf(keyword);
  const fault = (outcome: Outcome, help: string): Fault => ({
    span: key.span,
    outcome,
    message: `${quote(keyword)} is given ${describe(value)} where it takes one ID or name`,
    help,
  });
  if (value.kind === 'list' || value.kind === 'mapping') {
    const unchecked = keyword === 'listen' ? 'fails' : 'crashes';
    return fault(isChecked(keyword, version) ? 'refused' : unchecked, `write a line "- ${name}: NAME" for each`);
  }
  if (value.kind === 'null' && lookup !== 'pattern' && !keyword.startsWith('use') && name !== 'sls') {
    return fault(lookup === 'listener' ? 'fails' : 'refused', 'name the state after the colon');
  }
  if (lookup === 'pattern' && ['integer', 'float', 'boolean'].includes(value.kind)) {
    return fault(inRange(version, '>=3008.0') ? 'refused' : 'crashes', 'put it in quotes');
  }
  return undefined;
}

function sharedDash({ key, name }: Entry, first: Entry, outcome: Outcome): Fault {
  const message = `${quote(name)} shares a dash with ${quote(first.name)}`;
  return { span: key.span, outcome, message, help: 'give it a dash of its own' };
}

function itemFault(keyword: string, item: Value, version: string): Fault | undefined {
  if (item.kind !== 'mapping') return bareFault(keyword, item, version);
  const [entry, second] = item.entries.values();
  if (!entry || isComputed(entry.name)) return undefined;
  const fault = typeFault(keyword, entry, version) ?? targetFault(keyword, entry, version);
  if (fault || !second || item.open) return fault;
  if (isChecked(keyword, version) && inRange(version, '>=3008.0')) return sharedDash(second, entry, 'refused');
  return lookupOf(keyword) === 'listener' ? undefined : sharedDash(second, entry, 'ignored');
}

function argumentFaults({ entries }: Mapping, version: string): (Fault | undefined)[] {
  const [first, second] = entries.values();
  if (!first) return [];
  // Salt looks for the reversed requisites only at the start of an argument.
  if (second && isRequisite(second.name) && lookupOf(second.name) === 'extension' && !isRequisite(first.name)) {
    return [sharedDash(second, first, 'ignored')];
  }
  const { name, key, value } = first;
  if (!isRequisite(name) || value.kind === 'unknown' || !globalArguments(version).has(name)) return [];
  if (value.kind === 'list') {
    if (second && isChecked(name, version)) return [sharedDash(second, first, 'refused')];
    return value.items.map((item) => itemFault(name, item, version));
  }
  const outcome = notListOutcome(first, version);
  if (!outcome) {
    return value.kind === 'mapping' ? [...value.entries.values()].map((each) => typeFault(name, each, version)) : [];
  }
  const message = `${quote(name)} must be a list, but is ${describe(value)}`;
  return [{ span: key.span, outcome, message, help: 'put each state on a line of its own, after a dash' }];
}

const argumentsWithRequisites = perSls(({ declarations }) =>
  declarations
    .flatMap(({ body }) => (body?.kind === 'list' ? body.items : []))
    .filter((item): item is Mapping => item.kind === 'mapping' && [...item.entries.keys()].some(isRequisite)),
);

export default defineRule({
  id: 'state/malformed-requisite',
  summary: 'A requisite does not have the shape that Salt compiles',
  severity: 'error',
  stateFile({ sls }, { report, target }) {
    for (const argument of argumentsWithRequisites(sls)) {
      for (const fault of argumentFaults(argument, target.version)) {
        if (!fault) continue;
        const { outcome, message, ...problem } = fault;
        report({
          ...problem,
          severity: outcome === 'ignored' ? 'warning' : 'error',
          topic: 'malformed requisites',
          message: `${message}, so ${outcome === 'refused' ? (sls.documents[0]?.onFailure ?? '') : OUTCOMES[outcome]}`,
        });
      }
    }
  },
});
