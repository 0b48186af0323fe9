import { posix } from 'node:path';
import { dirname, isWithin, type DirectoryEntry, type EntryKind, type FileSystem } from '@salt-lint/core';
import type { Host } from './host.ts';
import { isMadeUp } from './uris.ts';

interface Listing {
  readonly stamp: string;
  readonly kinds: ReadonlyMap<string, EntryKind>;
}

/** The file system, with a record of what core has seen of it, so that it can tell what is no longer so. */
export class Disk implements FileSystem {
  private readonly kinds = new Map<string, EntryKind | undefined>();
  private readonly listings = new Map<string, Listing>();
  private readonly stamps = new Map<string, string>();
  /** Changes that came to light while core was reading. */
  private readonly noticed = new Set<string>();

  /** @param openPaths The folders of open documents exist for core, even before the first save makes them. */
  constructor(
    private readonly host: Pick<Host, 'fileSystem' | 'stampOf'>,
    private readonly openPaths: () => Iterable<string>,
  ) {}

  kind(path: string): EntryKind | undefined {
    const kind = isMadeUp(path) ? undefined : this.host.fileSystem.kind(path);
    // A listing of the parent stands for all that is or is not in it.
    const isOnRecord = isMadeUp(path) || this.listings.has(dirname(path)) || this.kinds.has(path);
    if (!isOnRecord) this.kinds.set(path, kind);
    return kind ?? (this.openBelow(path).length > 0 ? 'directory' : undefined);
  }

  list(directory: string): DirectoryEntry[] {
    const entries = isMadeUp(directory) ? [] : this.listAndRecord(directory);
    const leadingToOpen = this.openBelow(directory).flatMap((rest) => /^[^/]+(?=\/)/.exec(rest)?.[0] ?? []);
    const unsaved = [...new Set(leadingToOpen)].filter((name) => !entries.some((entry) => entry.name === name));
    return [...entries, ...unsaved.map((name) => ({ name, kind: 'directory' as const, isLink: false }))];
  }

  read(path: string): Uint8Array {
    if (isMadeUp(path)) throw new Error('it is not on disk');
    if (!this.stamps.has(path)) this.stamps.set(path, this.host.stampOf(path));
    return this.host.fileSystem.read(path);
  }

  realPath(path: string): string {
    return isMadeUp(path) ? path : this.host.fileSystem.realPath(path);
  }

  /** The paths that are not as core saw them, among those that `matters` picks. Each change is given once. */
  takeChanges(matters: (path: string) => boolean): string[] {
    const { fileSystem, stampOf } = this.host;
    for (const [path, kind] of this.kinds) {
      if (matters(path) && fileSystem.kind(path) !== kind) this.noticed.add(path);
    }
    for (const [path, stamp] of this.stamps) {
      if (matters(path) && stampOf(path) !== stamp) this.noticed.add(path);
    }
    for (const [path, { stamp }] of this.listings) {
      if (!matters(path) || stampOf(path) === stamp) continue;
      try {
        this.listAndRecord(path);
      } catch {
        // A folder that can no longer be listed shows as one whose entries are gone.
      }
    }
    const changed = [...this.noticed];
    this.noticed.clear();
    for (const path of changed) {
      this.kinds.delete(path);
      this.stamps.delete(path);
    }
    return changed;
  }

  private listAndRecord(directory: string): DirectoryEntry[] {
    const stamp = this.host.stampOf(directory);
    let entries: DirectoryEntry[] = [];
    try {
      if (this.host.fileSystem.kind(directory)) entries = this.host.fileSystem.list(directory);
      return entries;
    } finally {
      const before = this.listings.get(directory)?.kinds;
      const kinds = new Map(entries.map(({ name, kind }) => [name, kind]));
      this.listings.set(directory, { stamp, kinds });
      for (const name of before ? [...before.keys(), ...kinds.keys()] : []) {
        if (before?.get(name) !== kinds.get(name)) this.noticed.add(posix.join(directory, name));
      }
    }
  }

  /** The open documents within a folder, by their paths from it. */
  private openBelow(directory: string): string[] {
    const below = [...this.openPaths()].filter((path) => path !== directory && isWithin(path, directory));
    return below.map((path) => path.slice(directory.length).replace(/^\//, ''));
  }
}
