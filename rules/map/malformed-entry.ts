import { defineRule, describe, isScalar, quote, type CloudMap, type Problem } from '@salt-lint/core';

const CRASHES = 'salt-cloud -m crashes';

export default defineRule({
  id: 'map/malformed-entry',
  summary: 'A map lists its hosts or their overrides in a form that Salt cannot read',
  severity: 'error',
  cloud(config, { report }) {
    for (const problem of config.maps().flatMap(({ problems }) => problems)) {
      const found = word(problem);
      if (found) report(found);
    }
  },
});

function word(problem: CloudMap['problems'][number]): Problem | undefined {
  switch (problem.kind) {
    case 'no-hosts':
      return {
        span: problem.section.key.span,
        message: `No hosts are listed under ${quote(problem.section.name)}, so ${CRASHES}`,
        help: 'list a host, or remove the line',
      };
    case 'name-not-text': {
      const help =
        isScalar(problem.value) && problem.value.kind !== 'null'
          ? 'put it in quotes'
          : 'write one name after each dash';
      return {
        span: problem.value.span,
        message: `The name of a host must be text, but this is ${describe(problem.value)}, so ${CRASHES}`,
        help,
      };
    }
    case 'overrides-not-a-mapping': {
      const { name, key, value } = problem.host;
      const outcome =
        problem.form === 'list' ? 'Salt takes the whole map as empty, and blames a minion ID called "name"' : CRASHES;
      return {
        span: key.span,
        message: `The overrides of host ${quote(name)} are ${value.kind === 'null' || value.kind === 'list' ? describe(value) : 'a single value'} instead of a mapping, so ${outcome}`,
        help:
          value.kind === 'null'
            ? 'put a dash before each host, or write {} after this one'
            : 'write them as "key: value" lines with no dashes, indented under the name of a host',
      };
    }
    default:
      return undefined;
  }
}
