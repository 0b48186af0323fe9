import { fstatSync, readSync } from 'node:fs';
import { SetupError } from '@salt-lint/core';

const STDIN = 0;
const CHUNK = 2 ** 16;

/** Whether a pipe or a file was given, rather than a terminal, `/dev/null` or nothing. */
export function isPiped(): boolean {
  try {
    const stats = fstatSync(STDIN);
    return !stats.isCharacterDevice() && !stats.isDirectory();
  } catch {
    return false;
  }
}

export function readStandardInput(): Buffer {
  const chunks: Buffer[] = [];
  for (;;) {
    const chunk = Buffer.allocUnsafe(CHUNK);
    try {
      const size = readSync(STDIN, chunk);
      if (size === 0) break;
      chunks.push(chunk.subarray(0, size));
    } catch (error) {
      const { code, message } = error as NodeJS.ErrnoException;
      // Windows ends a pipe with EOF, and nohup leaves a descriptor that cannot be read.
      if (code === 'EOF' || code === 'EBADF') break;
      if (code !== 'EAGAIN') throw new SetupError(`cannot read standard input: ${message}`);
      // Nothing has come yet, and another process has set the pipe not to block.
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 5);
    }
  }
  return Buffer.concat(chunks);
}
