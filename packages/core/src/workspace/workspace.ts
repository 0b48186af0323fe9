import { remember } from '../collections.ts';
import { allowanceFor } from '../source/allowance.ts';
import { decode, type DecodedText } from '../source/decode.ts';
import { SourceFile } from '../source/source-file.ts';
import { messageOf } from '../untyped.ts';
import type { DirectoryEntry, EntryKind, FileSystem } from './file-system.ts';
import { ancestors, basename, dirname, isWithin, join } from './paths.ts';
import { matchesWildcard } from './wildcard.ts';

export interface OpenedFile extends Omit<DecodedText, 'text'> {
  readonly source: SourceFile;
  /** Why it could not be read. Its text is then empty. */
  readonly unreadable?: string;
}

export interface WalkOptions {
  readonly skip: (path: string, kind: EntryKind) => boolean;
  /** Stop after this many entries. Shallow ones come first. */
  readonly limit?: number;
}

const NEVER_WALKED = new Set(['.git', '.hg', '.svn', '.tox', '.venv', 'node_modules', '__pycache__']);

/** The files of a run, or of an editor's many runs. Each is read once, so that all parts of a run see the same text. */
export class Workspace {
  /** Folders that could not be listed, with the reason. */
  readonly unreadableDirectories = new Map<string, string>();
  /** The same object for as long as no file comes or goes, and so a key for what follows from names alone. */
  layout: object = {};
  /** The same object for as long as nothing changes at all. */
  revision: object = {};
  private readonly kinds = new Map<string, EntryKind | undefined>();
  private readonly listings = new Map<string, DirectoryEntry[]>();
  private readonly foldedNames = new WeakMap<readonly DirectoryEntry[], ReadonlySet<string>>();
  private readonly files = new Map<string, OpenedFile>();

  constructor(readonly fileSystem: FileSystem) {}

  kind(path: string): EntryKind | undefined {
    return remember(this.kinds, path, () => (this.isSurelyAbsent(path) ? undefined : this.fileSystem.kind(path)));
  }

  /** Drops what was read of a file, or of a folder and all that is in it. */
  forget(path: string): void {
    this.revision = {};
    if (this.kinds.get(path) !== 'directory' && this.isListed(path) && this.fileSystem.kind(path) === 'file') {
      this.files.delete(path);
      return;
    }
    this.layout = {};
    for (const store of [this.kinds, this.listings, this.files, this.unreadableDirectories]) {
      for (const known of store.keys()) if (isWithin(known, path)) store.delete(known);
    }
    for (const above of ancestors(path)) {
      this.kinds.delete(above);
      this.listings.delete(above);
    }
  }

  /** The links that have been seen, through which a file may have been read under another path. */
  links(): string[] {
    return [...this.listings].flatMap(([directory, entries]) =>
      entries.filter(({ isLink }) => isLink).map(({ name }) => join(directory, name)),
    );
  }

  /** False if the folder has been listed, and no name in it starts so in any case. */
  mayHold(directory: string, start: string): boolean {
    const entries = this.unreadableDirectories.has(directory) ? undefined : this.listings.get(directory);
    return entries?.some(({ name }) => name.toLowerCase().startsWith(start)) ?? true;
  }

  /** Most questions are about files that are not there. Case is left to the file system, which may not mind it. */
  private isSurelyAbsent(path: string): boolean {
    const directory = dirname(path);
    const entries = this.listings.get(directory);
    if (!entries || directory === path || this.unreadableDirectories.has(directory)) return false;
    const names = remember(this.foldedNames, entries, () => new Set(entries.map(({ name }) => fold(name))));
    return !names.has(fold(basename(path)));
  }

  private isListed(path: string): boolean {
    const name = basename(path);
    return this.listings.get(dirname(path))?.some((entry) => entry.name === name && entry.kind === 'file') ?? false;
  }

  /** Sorted by name, as Python sorts. */
  list(directory: string): readonly DirectoryEntry[] {
    return remember(this.listings, directory, () => {
      if (this.kind(directory) !== 'directory') return [];
      try {
        const entries = this.fileSystem.list(directory);
        for (const { name, kind } of entries) if (kind !== 'other') this.kinds.set(join(directory, name), kind);
        return entries.sort((a, b) => (a.name < b.name ? -1 : 1));
      } catch (error) {
        this.unreadableDirectories.set(directory, messageOf(error));
        return [];
      }
    });
  }

  open(path: string, megabytes?: number): OpenedFile {
    return remember(this.files, path, () => this.read(path, megabytes ?? allowanceFor(path).megabytes));
  }

  private read(path: string, maxMegabytes: number): OpenedFile {
    try {
      const bytes = this.fileSystem.read(path);
      if (bytes.length > maxMegabytes * 2 ** 20) throw new Error(`it is larger than ${maxMegabytes} MB`);
      const { text, ...encoding } = decode(bytes);
      return { source: new SourceFile(path, text), ...encoding };
    } catch (error) {
      return { source: new SourceFile(path, ''), unreadable: this.unreadableDirectories.get(path) ?? messageOf(error) };
    }
  }

  /** Python's `sorted(glob.glob(...))` from `directory`. A folder that cannot be listed stands for its content. */
  glob(directory: string, pattern: string): string[] {
    const unlisted: string[] = [];
    let matches = [directory];
    for (const segment of pattern.split('/')) {
      matches = matches.flatMap((parent) => {
        if (!/[*?[]/.test(segment)) return this.kind(join(parent, segment)) ? [join(parent, segment)] : [];
        const entries = this.list(parent);
        if (this.unreadableDirectories.has(parent)) unlisted.push(parent);
        return entries
          .filter(({ name }) => (segment.startsWith('.') || !name.startsWith('.')) && matchesWildcard(name, segment))
          .map(({ name }) => join(parent, name));
      });
    }
    return [...matches.sort(), ...unlisted];
  }

  /** Every file below `directory`. A linked folder is followed, unless the walk has been there or is inside it. */
  walk(directory: string, { skip, limit = Infinity }: WalkOptions): string[] {
    const files: string[] = [];
    const realRoot = this.fileSystem.realPath(directory);
    const followed = new Set<string>();
    const queue = [directory];
    for (const parent of queue) {
      if (files.length + queue.length > limit) break;
      for (const { name, kind, isLink } of this.list(parent)) {
        const path = join(parent, name);
        if (NEVER_WALKED.has(name) || skip(path, kind)) continue;
        if (kind !== 'directory') files.push(path);
        else if (!isLink || this.shouldFollow(path, realRoot, followed)) queue.push(path);
      }
    }
    return files.sort();
  }

  private shouldFollow(link: string, realRoot: string, followed: Set<string>): boolean {
    const real = this.fileSystem.realPath(link);
    const leadsUp = `${realRoot}/`.startsWith(real.endsWith('/') ? real : `${real}/`);
    if (leadsUp || followed.has(real) || real.startsWith(`${realRoot}/`)) return false;
    followed.add(real);
    return true;
  }
}

function fold(name: string): string {
  return name.normalize().toLowerCase();
}
