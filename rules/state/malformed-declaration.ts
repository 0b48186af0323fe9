import {
  defineRule,
  describe,
  groupBy,
  idEntries,
  inRange,
  isComputed,
  isRequisite,
  quote,
  type Declaration,
  type Entry,
  type Mapping,
  type Problem,
  type Value,
} from '@salt-lint/core';

const SECTIONS = [
  ['include', 'list'],
  ['exclude', 'list'],
  ['extend', 'mapping'],
] as const;

function* sectionProblems(data: Mapping): Iterable<Problem> {
  for (const [name, kind] of SECTIONS) {
    const entry = data.entries.get(name);
    if (!entry || entry.value.kind === kind || entry.value.kind === 'unknown') continue;
    yield {
      span: entry.key.span,
      message: `${quote(name)} must be a ${kind}, but is ${describe(entry.value)}`,
      help:
        kind === 'list'
          ? 'put each name on a line of its own, after a dash'
          : 'indent the IDs under it, with no dashes',
    };
  }
}

/** Above a list, a macro that we cannot see may print the function. */
function mayBeState(value: Value): boolean {
  if (value.kind === 'list') return value.open;
  return value.kind === 'unknown' || (value.kind === 'string' && value.value.includes('.'));
}

function* idProblems({ name, key, value }: Entry): Iterable<Problem> {
  const id = `ID ${quote(name)}`;
  if (key.kind !== 'string' && key.kind !== 'unknown') {
    yield { span: key.span, message: `${id} is read as ${describe(key)}, not as text`, help: 'put it in quotes' };
  } else if (value.kind === 'mapping') {
    const calls = value.open ? [] : [...value.entries.values()].filter((entry) => entry.value.kind === 'list');
    for (const [module, [, second]] of groupBy(calls, (entry) => entry.name.split('.')[0])) {
      if (!second || isComputed(module)) continue;
      yield {
        span: second.key.span,
        variety: 'twice',
        message: `${id} uses the module ${quote(module)} twice`,
        help: 'give this state an ID of its own',
      };
    }
  } else if (!mayBeState(value)) {
    // A scalar here may be a secret that belongs in pillar, so it is not quoted.
    const found = value.kind === 'null' ? 'nothing' : value.kind === 'list' ? 'a list' : 'a plain value';
    yield {
      span: key.span,
      message: `${id} holds ${found} in place of a state`,
      help: 'indent a line such as "pkg.installed:" under it, with no dash',
    };
  }
}

function* bodyProblems(state: Declaration, version: string): Iterable<Problem> {
  const { body, module, moduleSpan: span } = state;
  if (!body || body.kind === 'unknown' || isComputed(module)) return;
  const { file, end } = span;
  const subject = `${quote(state.functionSpan === span && state.function ? `${module}.${state.function}` : module)} in ID ${quote(state.id)}`;
  if (body.kind === 'null') {
    const fix =
      state.function !== undefined && file.text[end] === ':' && body.unquoted === ''
        ? { edits: [{ start: end, end: end + 1, text: ': []' }] }
        : undefined;
    yield { span, message: `${subject} ends in a colon but has no arguments`, help: 'write [] after the colon', fix };
  } else if (body.kind !== 'list') {
    yield {
      span,
      message: `${subject} must hold a list, but holds ${body.kind === 'mapping' ? 'a mapping' : 'a plain value'}`,
      help: 'start each argument with a dash and a space',
    };
  } else if (isRequisite(module)) {
    const isDropped =
      state.function === undefined && (module === 'require' || module === 'watch') && inRange(version, '<3008.0');
    yield {
      span,
      severity: isDropped ? 'warning' : 'error',
      message: `${subject} stands beside the state and not among its arguments`,
      help: 'put a dash before it, in line with the other arguments',
    };
  } else if (state.function === undefined) {
    if (!state.open) yield { span, message: `${subject} names no function`, help: `write it as "${module}.FUNCTION:"` };
  } else {
    const extra = body.items.find((item) => item.kind === 'string' && item.span !== state.functionSpan);
    if (extra && !isComputed(state.function)) {
      yield {
        span: extra.span,
        message: `This line of ${subject} is plain text, which Salt takes for a second function`,
        help: 'an argument needs a colon and a space after its name',
      };
    }
    const names = state.arguments.find(({ name }) => name === 'names');
    if (names && names.value.kind !== 'list' && names.value.kind !== 'unknown' && names.value.kind !== 'mapping') {
      yield {
        span: names.key.span,
        message: `"names" of ${subject} must be a list`,
        help: 'for a single one, write "name"',
      };
    }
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
    const wholeFile = sls.documents.flatMap(({ yaml: { value } }): Problem[] =>
      value && !['mapping', 'unknown', 'null'].includes(value.kind) && !sls.open
        ? [
            {
              span: value.span.file.span(value.span.start, value.span.start),
              message: 'This file is not a mapping of IDs to states',
              help: 'an ID starts its line with no dash, and ends in a colon',
            },
          ]
        : [],
    );
    const problems = [
      ...wholeFile,
      ...sls.data.flatMap((data) => [
        ...sectionProblems(data),
        ...sharedLists(data),
        ...idEntries(data).flatMap(({ entry }) => [...idProblems(entry)]),
      ]),
      ...sls.declarations.flatMap((state) => (state.isExtension ? [] : [...bodyProblems(state, target.version)])),
    ];
    for (const problem of problems) report(withOutcome(problem, onFailure));
  },
});
