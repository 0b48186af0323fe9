import { SetupError, type ShellCheckJob } from '@salt-lint/core';
import type { Host, ShellCheckOptions } from '@salt-lint/lsp';
import { toAbsolute } from '../file-system.ts';
import { cacheKey, readCache, writeCache } from './cache.ts';
import { commentsIn, ShellCheckFailure, start } from './process.ts';
import { findProgram, liesIn, locate } from './program.ts';
import { tryProgram } from './tool.ts';

/** One script for the language server, through the cache that the command line uses. */
export const shellCheckForEditor: Host['shellCheck'] = async (job, options) => {
  const tool = await tryProgram(programFor(job, options), options.program ?? job.configured?.program);
  if (typeof tool === 'string') throw new SetupError(tool);
  const key = cacheKey(tool.version, job);
  const cached = readCache(key);
  if (cached) return cached;
  options.signal.throwIfAborted();
  try {
    const comments = await commentsIn(start(tool.program, job.args, job.text, options.signal).output);
    writeCache(key, comments);
    return comments;
  } catch (error) {
    throw error instanceof ShellCheckFailure ? new SetupError(`ShellCheck failed: ${error.message}`) : error;
  }
};

function programFor(job: ShellCheckJob, { program, cwd, untrusted }: ShellCheckOptions): string | undefined {
  const found = program === undefined ? findProgram(job.configured, { cwd, paths: [] }) : locate(program);
  if (found !== undefined && liesIn(untrusted, toAbsolute(found))) {
    throw new SetupError(`${found} lies in a workspace that is not trusted`);
  }
  return found;
}
