import { availableParallelism } from 'node:os';
import {
  groupBy,
  relative,
  type Outcome,
  type ShellCheckComment,
  type ShellCheckJob,
  type ShellCheckResults,
} from '@salt-lint/core';
import { cacheKey, readCache, writeCache } from './cache.ts';
import { commentsIn, ShellCheckFailure, start } from './process.ts';
import { findProgram, type Surroundings } from './program.ts';
import { showProgress } from './progress.ts';
import { tryProgram, type Tool } from './tool.ts';

export interface ShellCheckOutcome extends Pick<Outcome, 'notices' | 'failures'> {
  readonly results: ShellCheckResults;
}

/** One run, which answers every job with the same text. */
interface Task {
  readonly program: string;
  readonly key: string;
  readonly jobs: readonly [ShellCheckJob, ...ShellCheckJob[]];
}

/** A run on a bootstrap script takes most of a gigabyte. */
const MAX_AT_ONCE = 4;

/** Runs ShellCheck for the jobs that the cache cannot answer, and calls `meanwhile` once it is at work. */
export async function runShellCheck(
  jobs: readonly ShellCheckJob[],
  around: Surroundings,
  meanwhile: () => unknown,
): Promise<ShellCheckOutcome> {
  const session = new Session(around);
  await session.run(await session.plan(jobs), meanwhile);
  return { results: session.results, notices: [...session.notices], failures: session.failures.sort() };
}

class Session {
  readonly results = new Map<ShellCheckJob, readonly ShellCheckComment[]>();
  readonly notices = new Set<string>();
  readonly failures: string[] = [];

  constructor(private readonly around: Surroundings) {}

  /** Takes what it can from the cache, and gives the rest, longest first. */
  async plan(jobs: readonly ShellCheckJob[]): Promise<Task[]> {
    const tasks: Task[] = [];
    for (const group of groupBy(jobs, ({ configured }) => JSON.stringify(configured ?? {})).values()) {
      const tool = await this.toolFor(group[0]);
      if (!tool) continue;
      for (const [key, alike] of groupBy(group, (job) => cacheKey(tool.version, job))) {
        const cached = readCache(key);
        if (cached) for (const job of alike) this.results.set(job, cached);
        else tasks.push({ program: tool.program, key, jobs: alike });
      }
    }
    return tasks.sort((a, b) => b.jobs[0].text.length - a.jobs[0].text.length);
  }

  async run(tasks: readonly Task[], meanwhile: () => unknown): Promise<void> {
    const progress = showProgress(tasks.length);
    const queue = tasks.values();
    const inputs: Promise<void>[] = [];
    const work = async (): Promise<void> => {
      for (const task of queue) {
        const { fed, output } = start(task.program, task.jobs[0].args, task.jobs[0].text);
        inputs.push(fed);
        await this.collect(task, output);
        progress.advance();
      }
    };
    try {
      const workers = Array.from({ length: Math.min(availableParallelism(), MAX_AT_ONCE) }, work);
      // `meanwhile` blocks the event loop, and with it any input that is still on its way.
      await Promise.all([...workers, Promise.all(inputs).then(meanwhile)]);
    } finally {
      progress.clear();
    }
  }

  private async collect({ key, jobs }: Task, output: Promise<string>): Promise<void> {
    try {
      const comments = await commentsIn(output);
      for (const job of jobs) this.results.set(job, comments);
      if (!writeCache(key, comments)) {
        this.notices.add("ShellCheck's results could not be cached; XDG_CACHE_HOME chooses the folder");
      }
    } catch (error) {
      if (!(error instanceof ShellCheckFailure)) throw error;
      const path = relative(this.around.cwd, jobs[0].path);
      this.failures.push(`ShellCheck failed on ${path}: ${error.message}; --no-shellcheck goes without it`);
    }
  }

  private async toolFor({ configured }: ShellCheckJob): Promise<Tool | undefined> {
    const tool = await tryProgram(findProgram(configured, this.around), configured?.program);
    if (typeof tool !== 'string') return tool;
    this.notices.add(`${tool}, so scripts were checked without it; install it, or pass --no-shellcheck`);
    return undefined;
  }
}
