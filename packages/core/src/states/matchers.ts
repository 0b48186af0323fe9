import { topFileMatchers } from '../knowledge/states.ts';
import type { Version } from '../knowledge/version.ts';
import { customModulesOf } from '../plugins/custom-modules.ts';
import { itemsOf, valueOf, type Value } from '../syntax/yaml/value.ts';
import { nearestName } from '../wording/suggest.ts';
import { entriesIn } from './data-calls.ts';
import type { Sls } from './sls.ts';
import type { StateTree } from './tree.ts';

export interface UnknownMatcher {
  readonly value: Value;
  readonly suggestion?: string;
}

/** The values of `match` in a top file that name no matcher of the release or the tree. */
export function unknownMatchers({ data }: Sls, { project }: StateTree, version: Version): UnknownMatcher[] {
  const own = customModulesOf(project).ofKind('matchers');
  const known = [
    ...topFileMatchers(version),
    ...own.flatMap(({ names }) => names.map((name) => name.replace(/_match$/, ''))),
  ];
  return data
    .flatMap(entriesIn)
    .flatMap((environment) => entriesIn(environment.value))
    .flatMap((target) => {
      const value = itemsOf(target.value)
        .map((item) => valueOf(item, 'match'))
        .findLast(Boolean);
      if (value?.kind !== 'string' || known.includes(value.value)) return [];
      const singular = value.value.replace(/s(?=_|$)/, '');
      return { value, suggestion: known.includes(singular) ? singular : nearestName(value.value, known) };
    });
}
