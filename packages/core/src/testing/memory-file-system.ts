import type { DirectoryEntry, FileSystem } from '../workspace/file-system.ts';
import { ancestors, basename, dirname, join } from '../workspace/paths.ts';

/** An `Error` stands for a file that cannot be read. */
export type Files = Readonly<Record<string, string | Uint8Array | Error>>;

/** A tree held in memory, with paths relative to `root`. */
export function memoryFileSystem(root: string, files: Files): FileSystem {
  const contents = new Map(Object.entries(files).map(([path, content]) => [join(root, path), content]));
  const directories = new Set([
    ...ancestors(root),
    ...[...contents.keys()].flatMap((path) => ancestors(dirname(path))),
  ]);
  const kind = (path: string): 'file' | 'directory' | undefined =>
    contents.has(path) ? 'file' : directories.has(path) ? 'directory' : undefined;
  return {
    kind,
    realPath: (path) => path,
    list: (directory) =>
      [...contents.keys(), ...directories]
        .filter((path) => path !== directory && dirname(path) === directory)
        .map((path): DirectoryEntry => ({ name: basename(path), kind: kind(path) ?? 'other', isLink: false })),
    read(path) {
      const content = contents.get(path) ?? new Error(directories.has(path) ? 'it is a folder' : 'no such file');
      if (content instanceof Error) throw content;
      return typeof content === 'string' ? new TextEncoder().encode(content) : content;
    },
  };
}
