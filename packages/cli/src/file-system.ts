import { readdirSync, readFileSync, realpathSync, statSync, type Dirent, type Stats } from 'node:fs';
import { resolve, sep } from 'node:path';
import type { EntryKind, FileSystem } from '@salt-lint/core';

/** Only a baseline may be this large; core has a lower limit for the files that it checks. */
const MAX_FILE_MEGABYTES = 32;
const REASONS: Readonly<Record<string, string>> = {
  EACCES: 'permission denied',
  EPERM: 'permission denied',
  EISDIR: 'it is a folder',
  ELOOP: 'it is a link that leads back to itself',
  ENOENT: 'it is a link to something that does not exist, or its name is not UTF-8',
};

export function toAbsolute(path: string): string {
  return resolve(path).replaceAll(sep, '/');
}

export const nodeFileSystem: FileSystem = {
  kind(path) {
    try {
      const stats = statSync(path, { throwIfNoEntry: false });
      return stats && kindOf(stats);
    } catch {
      return undefined;
    }
  },

  list: (directory) =>
    withReason(() => readdirSync(directory, { withFileTypes: true })).map((entry) => ({
      name: entry.name,
      isLink: entry.isSymbolicLink(),
      kind: entry.isSymbolicLink() ? (nodeFileSystem.kind(`${directory}/${entry.name}`) ?? 'other') : kindOf(entry),
    })),

  read: (path) =>
    withReason(() => {
      const stats = statSync(path);
      // Reading a pipe or a device might never end.
      if (kindOf(stats) === 'other') throw new Error('it is not a regular file');
      if (stats.size > MAX_FILE_MEGABYTES * 2 ** 20) throw new Error(`it is larger than ${MAX_FILE_MEGABYTES} MB`);
      return readFileSync(path);
    }),

  realPath(path) {
    try {
      return toAbsolute(realpathSync(path));
    } catch {
      return path;
    }
  },
};

function kindOf(entry: Dirent | Stats): EntryKind {
  return entry.isFile() ? 'file' : entry.isDirectory() ? 'directory' : 'other';
}

export function withReason<Result>(access: () => Result): Result {
  try {
    return access();
  } catch (error) {
    const reason = REASONS[(error as NodeJS.ErrnoException).code ?? ''];
    throw reason === undefined ? error : new Error(reason, { cause: error });
  }
}
