import { describe, quote, valueOf, type Mapping, type Problem, type Value } from '@salt-lint/core';

const SECTIONS = [
  ['include', 'list'],
  ['exclude', 'list'],
  ['extend', 'mapping'],
] as const;

export function* sectionProblems(data: Mapping): Iterable<Problem> {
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
  const includes = valueOf(data, 'include');
  for (const item of includes?.kind === 'list' ? includes.items : []) yield* includeProblems(item);
}

function* includeProblems(item: Value): Iterable<Problem> {
  const last = item.kind === 'mapping' ? [...item.entries.values()].at(-1) : undefined;
  const { kind } = last?.value ?? item;
  if (kind === 'string' || kind === 'unknown' || kind === 'date') return;
  if (last) {
    yield {
      span: last.key.span,
      message: `${quote(last.name)} has a colon, which makes it the name of an environment`,
      help: 'write the name alone; only the includes of pillar take options',
    };
  } else {
    yield {
      span: item.span,
      message: `An item of "include" is ${describe(item)}, not the name of an SLS`,
      help: kind === 'null' || kind === 'list' ? 'give each name one dash' : 'put it in quotes',
    };
  }
}
