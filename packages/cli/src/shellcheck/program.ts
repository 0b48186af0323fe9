import { accessSync, constants, realpathSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, isAbsolute, join } from 'node:path';
import {
  ancestors,
  basename,
  dirname,
  isWithin,
  relative,
  SetupError,
  type Request,
  type ShellCheckJob,
} from '@salt-lint/core';
import { nodeFileSystem, toAbsolute } from '../file-system.ts';

export type Surroundings = Pick<Request, 'cwd' | 'paths'>;

/** The absolute path of the ShellCheck to run, or undefined if it is not installed. */
export function findProgram(configured: ShellCheckJob['configured'], around: Surroundings): string | undefined {
  if (!configured?.program.includes('/')) return locate(configured?.program ?? 'shellcheck');
  const { program, by } = configured;
  if (liesIn(checkedTrees(by, around), program)) {
    throw new SetupError(
      `${relative(around.cwd, by)}: shellcheck names ${program}, but salt-lint runs nothing from the tree that it checks; if you trust that program, put its folder on PATH instead`,
    );
  }
  return locate(program);
}

/** Takes a name on PATH or an absolute path, and asks no questions about whose it is. */
export function locate(program: string): string | undefined {
  if (!program.includes('/')) return searchPath(program);
  return isProgram(program) ? program : undefined;
}

export function liesIn(trees: readonly string[], program: string): boolean {
  // The folder is resolved by itself too, or a link in the tree could lend the name to any program.
  const places = [`${realPath(dirname(program))}/${basename(program)}`, realPath(program)];
  return trees.some((tree) => places.some((place) => isWithin(place, realPath(tree))));
}

/** The folders that whoever wrote the configuration may also have filled. */
function checkedTrees(configurationPath: string, { cwd, paths }: Surroundings): string[] {
  const folder = dirname(configurationPath);
  const repository = ancestors(folder).find((each) => nodeFileSystem.kind(`${each}/.git`));
  const isCwdOfTree = isWithin(folder, cwd) && cwd !== dirname(cwd) && cwd !== toAbsolute(homedir());
  return [repository ?? folder, ...paths, ...(isCwdOfTree ? [cwd] : [])];
}

function searchPath(name: string): string | undefined {
  const file = process.platform === 'win32' && !name.endsWith('.exe') ? `${name}.exe` : name;
  // An empty or relative entry means the working directory, which is usually the checked tree.
  const folders = (process.env.PATH ?? '').split(delimiter).filter((folder) => isAbsolute(folder));
  return folders.map((folder) => join(folder, file)).find(isProgram);
}

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return nodeFileSystem.kind(path) === 'file';
  } catch {
    return false;
  }
}

function realPath(path: string): string {
  try {
    // Unlike Node's own, the system's call follows a link before it applies `..`, as running the program would.
    return toAbsolute(realpathSync.native(path));
  } catch {
    return path;
  }
}
