import type { Span } from '../source/source-file.ts';
import { isTruthy, itemsOf, valueOf, type Mapping, type Value } from '../syntax/yaml/value.ts';
import { textOf } from './declarations.ts';

/** An SLS name under `include`, or in a top file. */
export interface Include {
  /** As written, with UNKNOWN_TEXT for computed parts. */
  readonly name: string;
  readonly span: Span;
  /** The environment, where one is named. */
  readonly saltenv?: string;
  /** In a top file, the minions that get it. */
  readonly target?: string;
  /** Salt does not mind its absence. */
  readonly isOptional?: boolean;
}

export function readIncludes(data: Mapping, side: 'state' | 'pillar'): Include[] {
  return itemsOf(valueOf(data, 'include')).flatMap((item) => {
    if (item.kind !== 'mapping') return named(item);
    // A pillar's include has options under its name, and a state's has its name under an environment.
    return [...item.entries.values()].flatMap(({ name, key, value }) =>
      side === 'pillar' ? named(key) : named(value, { saltenv: name }),
    );
  });
}

export function readTop(data: Mapping): Include[] {
  return [...data.entries.values()].flatMap(({ name: saltenv, value: targets }) =>
    Array.from(targets.kind === 'mapping' ? targets.entries.values() : [], ({ name: target, value }) => {
      const items = itemsOf(value);
      const isOptional = items.some((item) => {
        const option = valueOf(item, 'ignore_missing');
        return option !== undefined && isTruthy(option) !== false;
      });
      return items.flatMap((item) => {
        if (item.kind !== 'mapping') return named(item, { saltenv, target, isOptional });
        // Beside options such as `match`, an item may be an SLS under the name of its environment.
        return [...item.entries.values()].flatMap(({ name, value }) =>
          name === 'base' || data.entries.has(name) ? named(value, { saltenv: name, target, isOptional }) : [],
        );
      });
    }).flat(),
  );
}

function named(value: Value, details: Partial<Include> = {}): Include[] {
  const name = textOf(value);
  return name ? [{ ...details, name, span: value.span }] : [];
}
