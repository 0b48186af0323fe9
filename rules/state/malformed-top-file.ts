import { defineRule, describe, isComputed, quote, type Entry, type Problem, type Value } from '@salt-lint/core';

function* itemProblems(target: Entry, item: Value): Iterable<Problem> {
  if (item.kind === 'mapping') {
    for (const { name, key, value } of item.entries.values()) {
      if (value.kind !== 'null') continue;
      yield { span: key.span, message: `${quote(name)} ends in a colon but has no value`, help: 'remove the colon' };
    }
  } else if (['null', 'integer', 'float', 'boolean'].includes(item.kind)) {
    yield {
      span: item.span,
      message: `An item of the target ${quote(target.name)} is ${describe(item)}, not the name of an SLS`,
      help: item.kind === 'null' ? 'remove the dash' : 'put it in quotes',
    };
  }
}

function* environmentProblems({ name, key, value }: Entry): Iterable<Problem> {
  if (name === 'include' || isComputed(name) || value.kind === 'unknown') return;
  if (value.kind !== 'mapping') {
    // Salt only loops over it, so an empty list will do.
    if (value.kind === 'list' && (value.open || value.items.length === 0)) return;
    yield {
      span: key.span,
      message: `The environment ${quote(name)} must be a mapping of targets, but is ${describe(value)}`,
      help: `the levels are an environment such as "base", a target such as '*', and a list of SLS names`,
    };
    return;
  }
  for (const target of value.entries.values()) {
    if (target.value.kind === 'list') {
      for (const item of target.value.items) yield* itemProblems(target, item);
    } else if (target.value.kind !== 'unknown') {
      yield {
        span: target.key.span,
        message: `The target ${quote(target.name)} must hold a list, but is ${describe(target.value)}`,
        help: 'put each SLS on a line of its own after a dash, or write [] for none',
      };
    }
  }
}

export default defineRule({
  id: 'state/malformed-top-file',
  summary: 'A top file is not environments of targets with lists of SLS names',
  severity: 'error',
  sls({ sls, graph }, { report }) {
    if (sls.kind !== 'top' || sls.root.side !== 'state' || sls.open) return;
    const environments = sls.data.flatMap(({ entries }) => [...entries.values()]);
    const problems = environments.flatMap((environment) => [...environmentProblems(environment)]);
    // A file that is also imported or copied may be only a part.
    if (problems.length === 0 || graph.tree.isNamedAsFile(sls.path)) return;
    for (const problem of problems) {
      report({ ...problem, topic: 'malformed top files', message: `${problem.message}, so no highstate runs` });
    }
  },
});
