import { remember } from '../collections.ts';
import { sameValue, type Entry, type Mapping, type Value } from '../syntax/yaml/value.ts';

/** A setting of a child provider that ends up in its parent. */
export interface Leak {
  /** From the provider's top level down to the setting. */
  readonly path: readonly Entry[];
  /** What the parent had there. */
  readonly replaced?: Entry;
}

interface Holder {
  settings: Mapping;
  readonly leaks: Leak[];
}

/**
 * Salt copies only the top level of a parent provider before it merges a child in, so nested mappings are changed
 * in place, for everyone who holds them. This gives the providers copies that can be changed the same way.
 */
export class SharedSettings {
  private readonly copies = new Map<Mapping, Mapping>();
  private readonly writable = new Map<Mapping, Map<string, Entry>>();

  constructor(providers: readonly Holder[]) {
    for (const provider of providers) provider.settings = this.copy(provider.settings);
  }

  extend(child: Holder, parent: Holder): Mapping {
    const entries = new Map(parent.settings.entries);
    this.update(entries, child.settings, [], child.leaks);
    return { ...child.settings, entries, open: child.settings.open || parent.settings.open };
  }

  private update(entries: Map<string, Entry>, over: Mapping, path: readonly Entry[], leaks: Leak[]): void {
    for (const [name, entry] of over.entries) {
      const replaced = entries.get(name);
      const nested = replaced?.value.kind === 'mapping' ? this.writable.get(replaced.value) : undefined;
      if (nested && entry.value.kind === 'mapping') {
        this.update(nested, entry.value, [...path, entry], leaks);
        continue;
      }
      if (path.length > 0 && !(replaced && sameValue(replaced.value, entry.value))) {
        leaks.push({ path: [...path, entry], replaced });
      }
      entries.set(name, entry);
    }
  }

  /** Mappings that were one object, through an alias, stay one object. */
  private copy(mapping: Mapping): Mapping {
    return remember(this.copies, mapping, () => {
      const copyEntry = (entry: Entry): Entry =>
        isMapping(entry.value) ? { ...entry, value: this.copy(entry.value) } : entry;
      const entries = new Map(Array.from(mapping.entries, ([name, entry]) => [name, copyEntry(entry)]));
      const copy = { ...mapping, entries };
      this.writable.set(copy, entries);
      return copy;
    });
  }
}

function isMapping(value: Value): value is Mapping {
  return value.kind === 'mapping';
}
