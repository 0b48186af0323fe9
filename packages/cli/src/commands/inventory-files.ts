import { readdirSync, readFileSync } from 'node:fs';
import { SetupError, type InventoryFile } from '@salt-lint/core';
import { nodeFileSystem, toAbsolute, withReason } from '../file-system.ts';

const STANDARD_INPUT = 0;
const NOT_A_RESULT = /^\.|^readme|\.(?:md|py|sh|err|bak)$|~$|^(?:thumbs\.db|desktop\.ini)$/i;

/** Unlike the files of a tree, an inventory may be very large, and may come through a pipe. */
export function inventoryFiles(written: string): InventoryFile[] {
  if (written === '') throw new SetupError('an empty argument is not an inventory');
  if (written === '-') {
    return [{ path: toAbsolute('(standard input)'), read: () => withReason(() => readFileSync(STANDARD_INPUT)) }];
  }
  const path = toAbsolute(written);
  const kind = nodeFileSystem.kind(path);
  if (!kind) throw new SetupError(`${written}: no such inventory`);
  if (kind !== 'directory') return [fileAt(path, false)];
  const files = listFolder(path, written);
  if (files.length === 0) throw new SetupError(`${written}: the folder holds no probe results`);
  return files;
}

function listFolder(folder: string, written: string): InventoryFile[] {
  try {
    return withReason(() => readdirSync(folder))
      .filter((name) => !NOT_A_RESULT.test(name) && nodeFileSystem.kind(`${folder}/${name}`) === 'file')
      .sort()
      .map((name) => fileAt(`${folder}/${name}`, true));
  } catch (error) {
    throw new SetupError(`${written}: cannot list it: ${(error as Error).message}`);
  }
}

function fileAt(path: string, isInFolder: boolean): InventoryFile {
  return { path, isInFolder, read: () => withReason(() => readFileSync(path)) };
}
