import {
  defineRule,
  describe,
  inRange,
  isComputed,
  isRequisite,
  itemsOf,
  quote,
  type Problem,
  type Value,
} from '@salt-lint/core';
import { renaming } from './wording.ts';

/** Before 3008, Salt checks the shape of only these. */
const ALWAYS_CHECKED = ['require', 'watch', 'prereq', 'onchanges'];

function* targetProblems(keyword: string, item: Value, isChecked: boolean): Iterable<Problem> {
  const [entry] = item.kind === 'mapping' ? item.entries.values() : [];
  if (!entry || isComputed(entry.name)) return;
  const [module = '', ...rest] = entry.name.split('.');
  if (rest.length > 0 && (isChecked || /^(?:require|watch|onchanges|onfail|prereq)_in$/.test(keyword))) {
    yield {
      span: entry.key.span,
      message: `${quote(keyword)} names the function ${quote(entry.name)} where it takes only a module`,
      help: `write ${quote(module)}`,
      fix: renaming(entry.key.span, entry.name, module, false),
    };
  } else if (isChecked && (entry.value.kind === 'list' || entry.value.kind === 'mapping')) {
    yield {
      span: entry.key.span,
      message: `${quote(keyword)} is given ${describe(entry.value)} where it takes one ID or name`,
      help: `write a line "- ${module}: NAME" for each`,
    };
  }
}

export default defineRule({
  id: 'state/malformed-requisite',
  summary: 'A requisite does not have the shape that Salt compiles',
  severity: 'error',
  stateFile({ sls }, { report, target }) {
    const checksAll = inRange(target.version, '>=3008.0');
    const fail = (problem: Problem): void => {
      report({
        ...problem,
        topic: 'malformed requisites',
        message: `${problem.message}, so ${sls.documents[0]?.onFailure ?? ''}`,
      });
    };
    for (const argument of sls.declarations.flatMap(({ body }) => (body?.kind === 'list' ? body.items : []))) {
      const [entry, second] = argument.kind === 'mapping' ? argument.entries.values() : [];
      if (!entry || !isRequisite(entry.name) || entry.value.kind === 'unknown') continue;
      const { name, key, value } = entry;
      const isChecked = ALWAYS_CHECKED.includes(name) || (checksAll && !/_in$|^use$/.test(name));
      if (isChecked && value.kind !== 'list') {
        fail({
          span: key.span,
          message: `${quote(name)} must be a list, but is ${describe(value)}`,
          help: 'put each state on a line of its own, after a dash',
        });
      } else if (isChecked && second) {
        fail({
          span: second.key.span,
          message: `${quote(second.name)} shares a dash with ${quote(name)}`,
          help: 'give it a dash of its own',
        });
      } else {
        for (const item of itemsOf(value)) [...targetProblems(name, item, isChecked)].forEach(fail);
      }
    }
  },
});
