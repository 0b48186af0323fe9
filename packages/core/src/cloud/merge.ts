import { sameValue, type Entry, type Mapping, type Value } from '../syntax/yaml/value.ts';

export interface MergeStyle {
  /** How many levels below the top are merged rather than replaced. */
  readonly depth: number;
  readonly joinLists?: boolean;
}

export const SHALLOW: MergeStyle = { depth: 0 };
export const ONE_LEVEL: MergeStyle = { depth: 1 };
export const DEEP: MergeStyle = { depth: Infinity };

/** `over` laid on `base`. Entries are shared with both, so each still knows where it was written. */
export function merge(base: Mapping, over: Mapping, style: MergeStyle): Mapping {
  if (base.entries.size === 0) return base.open ? opened(over) : over;
  // Copying a map with its constructor takes several times as long.
  const entries = new Map<string, Entry>();
  base.entries.forEach((entry, name) => entries.set(name, entry));
  over.entries.forEach((entry, name) => entries.set(name, mergeEntry(entries.get(name), entry, style)));
  return { kind: 'mapping', entries, open: base.open || over.open, span: over.span };
}

export function mergeEntry(base: Entry | undefined, over: Entry, style: MergeStyle): Entry {
  const value = base && style.depth > 0 ? mergeValue(base.value, over.value, style) : over.value;
  return value === over.value ? over : { ...over, value };
}

function mergeValue(base: Value, over: Value, style: MergeStyle): Value {
  if (over.kind === 'mapping' && base.kind === 'mapping') {
    return merge(base, over, { ...style, depth: style.depth - 1 });
  }
  if (over.kind === 'mapping' && base.kind === 'unknown') return opened(over);
  if (over.kind === 'list' && base.kind === 'list' && style.joinLists) {
    const added = over.items.filter((item) => !base.items.some((present) => sameValue(present, item)));
    return { ...over, items: [...base.items, ...added], open: base.open || over.open };
  }
  return over;
}

/** The same mapping, but with nothing certain to be missing from it. */
export function opened(mapping: Mapping): Mapping {
  return mapping.open ? mapping : { ...mapping, open: true };
}

export function filtered(mapping: Mapping, keep: (entry: Entry) => boolean): Mapping {
  return { ...mapping, entries: new Map([...mapping.entries].filter(([, entry]) => keep(entry))) };
}

export function without(mapping: Mapping, name: string): Mapping {
  return mapping.entries.has(name) ? filtered(mapping, (entry) => entry.name !== name) : mapping;
}
