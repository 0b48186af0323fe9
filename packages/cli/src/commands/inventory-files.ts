import { closeSync, fstatSync, openSync, readdirSync, readSync } from 'node:fs';
import { MAX_INVENTORY_BYTES, SetupError, type InventoryFile } from '@salt-lint/core';
import { nodeFileSystem, toAbsolute, withReason } from '../file-system.ts';

const STANDARD_INPUT = 0;
const PIPE_BYTES = 65_536;
const NOT_A_RESULT = /^\.|^readme|\.(?:md|py|sh|err|bak)$|~$|^(?:thumbs\.db|desktop\.ini)$/i;

/** Unlike the files of a tree, an inventory may be very large, and may come through a pipe. */
export function inventoryFiles(written: string): InventoryFile[] {
  if (written === '') throw new SetupError('an empty argument is not an inventory');
  if (written === '-') {
    return [{ path: toAbsolute('(standard input)'), read: () => withReason(() => readToLimit(STANDARD_INPUT)) }];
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
  return { path, isInFolder, read: () => withReason(() => readFile(path)) };
}

function readFile(path: string): Uint8Array {
  const descriptor = openSync(path, 'r');
  try {
    return readToLimit(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/** Stops one byte past the limit, since a pipe may never end. */
function readToLimit(descriptor: number): Uint8Array {
  const room = (wanted: number): Buffer => Buffer.allocUnsafe(Math.min(wanted, MAX_INVENTORY_BYTES) + 1);
  let bytes = room(fstatSync(descriptor).size || PIPE_BYTES);
  let length = 0;
  while (length <= MAX_INVENTORY_BYTES) {
    if (length === bytes.length) {
      const full = bytes;
      bytes = room(2 * length);
      bytes.set(full);
    }
    const received = readSync(descriptor, bytes, length, bytes.length - length, null);
    if (received === 0) break;
    length += received;
  }
  return bytes.subarray(0, length);
}
