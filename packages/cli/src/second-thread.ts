import { join } from 'node:path';
import { LintRun, type LintRequest, type Parcel } from '@salt-lint/core';
import { rules } from '@salt-lint/rules';
import { nodeFileSystem } from './file-system.ts';
import type { ShareWork } from './run-checks.ts';
import { tuneForTrees } from './tuning.ts';

/** The part of a request that bears on what the rules find, less the machine and the rules themselves. */
type Order = Omit<LintRequest, 'fileSystem' | 'rules' | 'workspace' | 'onProgress'>;

/** A thread takes some 200 ms to start and to find the files, which a smaller tree would not make up for. */
const MIN_FILES = 150;

/** Has another thread do a share of a large run. If there is none, or it fails, the run does that share itself. */
export const shareWork: ShareWork = async (run, request) => {
  // A thread can have neither the text of standard input nor a user's rules.
  const isRepeatable = request.fileSystem === nodeFileSystem && request.rules === rules;
  if (run.filesApart < MIN_FILES || !isRepeatable || (await import('node:os')).availableParallelism() < 2) {
    if (request.paths.some((path) => request.fileSystem.kind(path) === 'directory')) await tuneForTrees(1);
    return () => Promise.resolve(undefined);
  }
  const { Worker } = await import('node:worker_threads');
  const workerData = {
    ...request,
    fileSystem: undefined,
    rules: undefined,
    workspace: undefined,
    onProgress: undefined,
  };
  const worker = new Worker(join(__dirname, 'second-thread.cjs'), { workerData });
  const parcel = new Promise<Parcel | undefined>((resolve) => {
    const giveUp = (): void => {
      resolve(undefined);
    };
    worker.once('message', resolve).once('error', giveUp).once('exit', giveUp);
  });
  return () => parcel;
};

/** What that thread does. */
export async function doShare(order: Order): Promise<Parcel | undefined> {
  await tuneForTrees(2);
  return new LintRun({ ...order, fileSystem: nodeFileSystem, rules }).runApart();
}
