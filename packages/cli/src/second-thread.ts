import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Worker } from 'node:worker_threads';
import { LintRun, type LintRequest, type Parcel } from '@salt-lint/core';
import { rules } from '@salt-lint/rules';
import { nodeFileSystem } from './file-system.ts';
import { keepDrawing, progressLine } from './progress.ts';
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
  const worker = run.filesApart >= MIN_FILES && isRepeatable ? await startThread(request) : undefined;
  if (!worker) {
    if (request.paths.some((path) => request.fileSystem.kind(path) === 'directory')) await tuneForTrees(1);
    return () => Promise.resolve(undefined);
  }
  const parcel = new Promise<Parcel | undefined>((resolve) => {
    const giveUp = (): void => {
      resolve(undefined);
    };
    worker.once('message', resolve).once('error', giveUp).once('exit', giveUp);
  });
  const update = progressLine((seconds) => `Checking: templates and Python, ${seconds} s`);
  return () => {
    const stop = keepDrawing(update);
    return parcel.finally(stop);
  };
};

/** Undefined where the machine has no room for a thread, or Node is not allowed to start one. */
async function startThread(request: LintRequest): Promise<Worker | undefined> {
  if ((await import('node:os')).availableParallelism() < 2 || isAddressSpaceLimited()) return undefined;
  const { Worker } = await import('node:worker_threads');
  const workerData = {
    ...request,
    fileSystem: undefined,
    rules: undefined,
    workspace: undefined,
    onProgress: undefined,
  };
  try {
    return new Worker(join(__dirname, 'second-thread.cjs'), { workerData });
  } catch {
    return undefined;
  }
}

/** A thread reserves hundreds of megabytes of addresses. If `ulimit -v` refuses them, V8 ends the whole process. */
function isAddressSpaceLimited(): boolean {
  try {
    return /^Max address space +\d/m.test(readFileSync('/proc/self/limits', 'latin1'));
  } catch {
    return false;
  }
}

/** What that thread does. */
export async function doShare(order: Order): Promise<Parcel | undefined> {
  await tuneForTrees(2);
  return new LintRun({ ...order, fileSystem: nodeFileSystem, rules }).runApart();
}
