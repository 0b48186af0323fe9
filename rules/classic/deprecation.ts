import { quote, type Rule } from '@salt-lint/core';
import { usesOf } from './functions.ts';

interface Deprecation {
  readonly id: string;
  /** `module.function`. */
  readonly name: string;
  readonly since: string;
  /** The function that took over its work. */
  readonly successor?: string;
  /** The way out, where none did. */
  readonly advice?: string;
}

/** A rule against one deprecated state function. */
export function deprecation({ id, name, since, successor, advice }: Deprecation): Rule {
  return {
    id,
    summary: `The deprecated state ${name} is used`,
    severity: 'warning',
    tags: ['deprecation'],
    classic: { severity: 'HIGH', coveredBy: ['state/unavailable-module', 'state/unavailable-function'] },
    text(file, { report }) {
      const [module = '', called = ''] = name.split('.');
      for (const span of usesOf(file, module, called)) {
        const { start, end } = span;
        // Requisites name a state by its module, so they may have to follow.
        const canRename = successor !== undefined && end - start === name.length;
        report({
          span,
          message: `The state ${quote(name)} has been deprecated since Salt ${since}`,
          help: successor === undefined ? advice : `use ${quote(successor)} instead`,
          fix: canRename ? { edits: [{ start, end, text: successor }], unsafe: true } : undefined,
        });
      }
    },
  };
}
