export type EntryKind = 'file' | 'directory' | 'other';

export interface DirectoryEntry {
  readonly name: string;
  /** What the entry is or, for a link, leads to. A dangling link is `other`. */
  readonly kind: EntryKind;
  readonly isLink: boolean;
}

/**
 * Core's only way to the outside. Paths are absolute, with forward slashes. `list` and `read` throw an error whose
 * message is a reason fit for the user, such as "permission denied".
 */
export interface FileSystem {
  /** Follows links; undefined where nothing is there. */
  kind(path: string): EntryKind | undefined;
  list(directory: string): DirectoryEntry[];
  read(path: string): Uint8Array;
  realPath(path: string): string;
}
