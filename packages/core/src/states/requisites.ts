import type { Span } from '../source/source-file.ts';
import { itemsOf } from '../syntax/yaml/value.ts';
import { textOf, type Declaration } from './declarations.ts';

/** One state's mention of another. */
export interface Requisite {
  readonly owner: Declaration;
  /** `require`, `watch_in` and so on. */
  readonly keyword: string;
  /** A state module or `sls`. Absent where any module will do. */
  readonly module?: string;
  readonly name: string;
  readonly span: Span;
}

const REQUISITE = /^(?:(?:require|watch|onchanges|onfail)(?:_in|_any)?|onfail_all|(?:prereq|listen|use)(?:_in)?)$/;

export function isRequisite(argument: string): boolean {
  return REQUISITE.test(argument);
}

export function requisitesOf(owner: Declaration): Requisite[] {
  return owner.arguments
    .filter(({ name }) => isRequisite(name))
    .flatMap(({ name: keyword, value }) =>
      // Only the reversed forms may be a mapping in place of a list.
      (value.kind === 'list' || keyword.endsWith('_in') ? itemsOf(value) : []).flatMap((item) => {
        const [entry] = item.kind === 'mapping' ? item.entries.values() : [];
        const target = entry?.value ?? item;
        const name = textOf(target);
        const module = entry?.name === 'id' ? undefined : entry?.name.split('.')[0];
        return name === undefined ? [] : { owner, keyword, module, name, span: target.span };
      }),
    );
}
