import {
  accessSync,
  closeSync,
  constants,
  fchmodSync,
  fchownSync,
  fsyncSync,
  openSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
  type Stats,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { nodeFileSystem } from './file-system.ts';
import { notify, reasonOf } from './terminal.ts';

/** Why a file could not be written, as a clause. The file is as it was. */
export class WriteFailure extends Error {}

const INTERRUPTS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/**
 * Writes the text beside the file and then has it take the file's place, so that the file is whole at every moment.
 * A symbolic link is followed. Another hard link keeps the old text, since it may lie anywhere.
 */
export async function writeWhole(path: string, parts: Iterable<string>): Promise<void> {
  await uninterrupted(() => {
    try {
      replace(nodeFileSystem.realPath(path), parts);
    } catch (error) {
      throw (error as NodeJS.ErrnoException).syscall ? new WriteFailure(reasonOf(error)) : error;
    }
  });
}

function replace(target: string, parts: Iterable<string>): void {
  const earlier = statSync(target, { throwIfNoEntry: false });
  // A rename asks only the folder for permission, and root may write to anything.
  if (earlier && ((earlier.mode & 0o222) === 0 || !isWritable(target))) throw new WriteFailure('it is read-only');
  if (!isWritable(dirname(target))) throw new WriteFailure('its folder is read-only');

  // In a container every run has the same process id.
  const draft = join(dirname(target), `.salt-lint-${process.pid}-${Date.now()}.tmp`);
  const descriptor = openSync(draft, 'wx', earlier ? 0o600 : 0o666);
  try {
    try {
      for (const part of parts) writeFileSync(descriptor, part);
      if (earlier) copyAccess(earlier, descriptor);
      fsyncSync(descriptor);
    } finally {
      closeSync(descriptor);
    }
    renameSync(draft, target);
  } finally {
    rmSync(draft, { force: true });
  }
}

function isWritable(path: string): boolean {
  try {
    accessSync(path, constants.W_OK);
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') throw error;
    return false;
  }
}

function copyAccess({ uid, gid, mode }: Stats, descriptor: number): void {
  try {
    fchownSync(descriptor, process.getuid?.() === 0 ? uid : -1, gid);
  } catch {
    // Only root may give a file away, and only a member may give it to a group.
  }
  fchmodSync(descriptor, mode);
}

/** An interrupt waits for the work, which can then clear up after itself, and ends the process as it would have. */
async function uninterrupted(work: () => void): Promise<void> {
  const received: NodeJS.Signals[] = [];
  const hold = (signal: NodeJS.Signals): void => void received.push(signal);
  for (const signal of INTERRUPTS) process.on(signal, hold);
  try {
    work();
  } finally {
    // Signals are delivered when the event loop polls, which it is sure to do between two immediates.
    await new Promise((resolve) => setImmediate(() => setImmediate(resolve)));
    for (const signal of INTERRUPTS) process.off(signal, hold);
    if (received[0]) {
      notify('interrupted; every file is whole, either as it was or as it should be');
      process.kill(process.pid, received[0]);
    }
  }
}
