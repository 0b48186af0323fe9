import {
  defineRule,
  describe,
  groupBy,
  idEntries,
  isComputed,
  isTruthy,
  perSls,
  quote,
  type Entry,
  type Mapping,
  type Problem,
  type Value,
} from '@salt-lint/core';
import { bodyProblems } from './body-problems.ts';
import { sectionProblems } from './section-problems.ts';

/** Above a list, a macro that we cannot see may print the function. An extension has no short form. */
function mayBeState(value: Value, isExtension: boolean): boolean {
  if (value.kind === 'list') return value.open;
  return value.kind === 'unknown' || (value.kind === 'string' && value.value.includes('.') && !isExtension);
}

function* repeatedModules(id: string, body: Mapping, isExtension: boolean): Iterable<Problem> {
  if (body.open || body.entries.size < 2) return;
  const calls = [...body.entries.values()].filter((entry) => entry.value.kind === 'list');
  for (const [module = '', [first, second]] of groupBy(calls, (entry) => entry.name.split('.')[0])) {
    if (!second || isComputed(module)) continue;
    // Salt objects only to a dotted key that comes second. Otherwise the last dotted key replaces the other.
    const isRefused = second.name !== module && !isExtension;
    yield {
      span: (isRefused || second.name === module ? second : first).key.span,
      severity: isRefused ? 'error' : 'warning',
      variety: 'twice',
      message: `ID ${quote(id)} uses the module ${quote(module)} twice`,
      help: isRefused ? 'give this state an ID of its own' : 'join the two, or give this state an ID of its own',
    };
  }
}

function* idProblems({ name, key, value }: Entry, isExtension: boolean): Iterable<Problem> {
  if (key.kind !== 'string' && key.kind !== 'unknown') {
    yield {
      span: key.span,
      message: `ID ${quote(name)} is read as ${describe(key)}, not as text`,
      help: 'put it in quotes',
    };
  } else if (value.kind === 'mapping') {
    yield* repeatedModules(name, value, isExtension);
  } else if (!mayBeState(value, isExtension)) {
    // A scalar here may be a secret that belongs in pillar, so it is not quoted.
    const found = value.kind === 'null' ? 'nothing' : value.kind === 'list' ? 'a list' : 'a plain value';
    yield {
      span: key.span,
      message: `ID ${quote(name)} holds ${found} in place of a state`,
      help: 'indent a line such as "pkg.installed:" under it, with no dash',
    };
  }
}

/** Salt appends the function of a dotted key to its list, and an alias is the very same list. */
function* sharedLists(data: Mapping): Iterable<Problem> {
  const bodies = new Set(
    idEntries(data).flatMap(({ entry: { value }, isExtension }) =>
      value.kind === 'mapping' && !isExtension ? value : [],
    ),
  );
  const seen = new Set<Value>();
  for (const { entries } of bodies) {
    for (const { name, key, value } of entries.values()) {
      if (value.kind !== 'list' || !name.includes('.') || name.startsWith('_')) continue;
      if (seen.has(value)) {
        yield {
          span: key.span,
          variety: 'shared',
          message: `${quote(name)} shares its list of arguments with another state through an anchor, which gives both two functions`,
          help: 'put the anchor on the whole state or on single arguments, or take the arguments with "use"',
        };
      }
      seen.add(value);
    }
  }
}

/** Those that are the same on every release. */
const shapeProblems = perSls((sls): readonly Problem[] => {
  const wholeFile = sls.documents.flatMap(({ yaml: { value } }): Problem[] =>
    value && value.kind !== 'mapping' && isTruthy(value) && !sls.open
      ? [
          {
            span: value.span.file.span(value.span.start, value.span.start),
            message: 'This file is not a mapping of IDs to states',
            help: 'an ID starts its line with no dash, and ends in a colon',
          },
        ]
      : [],
  );
  return [
    ...wholeFile,
    ...sls.data.flatMap((data) => [
      ...sectionProblems(data),
      ...sharedLists(data),
      ...idEntries(data).flatMap(({ entry, isExtension }) => [...idProblems(entry, isExtension)]),
    ]),
  ];
});

function withOutcome(problem: Problem, onFailure: string): Problem {
  const outcome = problem.severity === 'warning' ? 'Salt silently ignores it' : onFailure;
  return { ...problem, topic: 'malformed states', message: `${problem.message}, so ${outcome}` };
}

export default defineRule({
  id: 'state/malformed-declaration',
  summary: 'A state file does not have the shape that Salt compiles',
  severity: 'error',
  sls({ sls, graph }, { report }) {
    // With no state in it and nothing that names it, only its keys say that it is not data.
    if (!sls.holdsStates || graph.isStateFile(sls) || graph.tree.isNamedAsFile(sls.path)) return;
    for (const data of sls.data) {
      if (data.entries.size !== 1 || data.entries.get('include')?.value.kind !== 'string') continue;
      for (const problem of sectionProblems(data)) report(withOutcome(problem, sls.documents[0]?.onFailure ?? ''));
    }
  },
  stateFile({ sls }, { report, target }) {
    const onFailure = sls.documents[0]?.onFailure ?? '';
    const problems = shapeProblems(sls);
    const dropped = new Set(problems.flatMap(({ severity, span }) => (severity === 'warning' ? span : [])));
    const inBodies = sls.declarations.flatMap((state) =>
      dropped.has(state.moduleSpan) ? [] : [...bodyProblems(state, target.version)],
    );
    for (const problem of [...problems, ...inBodies]) report(withOutcome(problem, onFailure));
  },
});
