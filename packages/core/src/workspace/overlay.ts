import type { DirectoryEntry, EntryKind, FileSystem } from './file-system.ts';
import { basename, dirname } from './paths.ts';

/** A file system with texts laid over it: unsaved files, piped input, or fixes that are not yet written. */
export class OverlayFileSystem implements FileSystem {
  private readonly texts = new Map<string, Uint8Array>();

  constructor(private readonly beneath: FileSystem) {}

  /** Undefined uncovers the file. */
  set(path: string, content: string | Uint8Array | undefined): void {
    if (content === undefined) this.texts.delete(path);
    else this.texts.set(path, typeof content === 'string' ? new TextEncoder().encode(content) : content);
  }

  kind(path: string): EntryKind | undefined {
    return this.texts.has(path) ? 'file' : this.beneath.kind(path);
  }

  list(directory: string): DirectoryEntry[] {
    const entries = this.beneath.list(directory);
    const added = [...this.texts.keys()]
      .filter((path) => dirname(path) === directory)
      .map(basename)
      .filter((name) => !entries.some((entry) => entry.name === name));
    return [...entries, ...added.map((name) => ({ name, kind: 'file' as const, isLink: false }))];
  }

  read(path: string): Uint8Array {
    return this.texts.get(path) ?? this.beneath.read(path);
  }

  realPath(path: string): string {
    return this.beneath.realPath(path);
  }
}
