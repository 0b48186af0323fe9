import { itemsOf, type Value } from '../syntax/yaml/value.ts';

/** What Salt gets where it loops over a setting that should be a list: a mapping gives its keys. */
export function iterated(value: Value | undefined): readonly Value[] {
  return value?.kind === 'mapping' ? Array.from(value.entries.values(), ({ key }) => key) : itemsOf(value);
}
