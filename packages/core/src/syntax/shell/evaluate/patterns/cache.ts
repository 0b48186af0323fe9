import { remember } from '../../../../collections.ts';

const MAX_ENTRIES = 2000;

/** Keeps what was compiled from a text across runs, since each platform meets the same patterns. */
export function textCache<Item>(): (key: string, make: () => Item) => Item {
  const items = new Map<string, Item>();
  return (key, make) => {
    if (items.size > MAX_ENTRIES) items.clear();
    return key.length > MAX_ENTRIES ? make() : remember(items, key, make);
  };
}
