import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export interface Job {
  readonly command: readonly [string, ...string[]];
  readonly cwd: string;
  /** Read its output through a pipe, as CI does, instead of discarding it. */
  readonly piped?: boolean;
  /** The exit codes of a run that did its work. */
  readonly exitCodes?: readonly number[];
}

/** One measured figure beside its limit. */
export interface Result {
  readonly name: string;
  readonly measured: string;
  readonly goal: string;
  /** Undefined when it could not be measured. */
  readonly met: boolean | undefined;
}

export interface BenchmarkContext {
  /** An empty folder for generated inputs. */
  readonly scratch: string;
  /** A bootstrap-salt.sh to measure on, if one was given. */
  readonly script?: string;
  /** A real state tree, and the Python salt-lint to compare with on it. */
  readonly tree?: string;
  readonly peer?: string;
  /** The size of the editor's tree, and how many edits to watch memory over. */
  readonly files: number;
  readonly edits: number;
}

export type Benchmark = (context: BenchmarkContext) => Result[] | Promise<Result[]>;

export const BUNDLE = fileURLToPath(new URL('../../dist/salt-lint.cjs', import.meta.url));
// Loading extra certificates adds about 100 ms to each start of Node.
export const ENVIRONMENT = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };

export function saltLintJob(args: readonly string[], cwd: string): Job {
  return { command: [process.execPath, BUNDLE, ...args], cwd, exitCodes: [0, 2] };
}

export function outputOf({ command: [program, ...args], cwd }: Job): string {
  return spawnSync(program, args, { cwd, encoding: 'utf8', maxBuffer: Infinity, stdio: ['ignore', 'pipe', 'ignore'] })
    .stdout;
}

export function isInstalled(program: string): boolean {
  return spawnSync(program, ['--version'], { stdio: 'ignore' }).status === 0;
}

/** The median wall time of each job in seconds. The jobs take turns, so that a busy moment hits them alike. */
export function timeSideBySide<const Jobs extends readonly Job[]>(
  jobs: Jobs,
  rounds: number,
): { [Index in keyof Jobs]: number } {
  const times = jobs.map((): number[] => []);
  for (let round = 0; round < rounds; round++) jobs.forEach((job, index) => times[index]?.push(timeOnce(job)));
  return times.map(median) as { [Index in keyof Jobs]: number };
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? NaN;
}

/** The peak resident memory of a job that runs Node, in megabytes. */
export function peakMemory({ command: [node, ...args], ...job }: Job, scratch: string): number {
  const [hook, record] = [join(scratch, 'peak-memory.cjs'), join(scratch, 'peak-memory.txt')];
  writeFileSync(
    hook,
    `process.on('exit', () => require('fs').writeFileSync(${JSON.stringify(record)}, String(process.resourceUsage().maxRSS)));`,
  );
  timeOnce({ ...job, command: [node, '--require', hook, ...args] });
  return Number(readFileSync(record, 'utf8')) / 1024;
}

export function writeTree(folder: string, files: Readonly<Record<string, string>>): string {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return folder;
}

export function duration(seconds: number): string {
  return seconds < 1 ? `${Math.round(seconds * 1000)} ms` : `${seconds.toFixed(2)} s`;
}

function timeOnce({ command: [program, ...args], cwd, piped, exitCodes = [0] }: Job): number {
  const start = performance.now();
  const { status, stderr } = spawnSync(program, args, {
    cwd,
    env: ENVIRONMENT,
    stdio: ['ignore', piped ? 'pipe' : 'ignore', 'pipe'],
  });
  if (status === null || !exitCodes.includes(status)) {
    throw new Error(`${program} ${args.join(' ')} failed: ${String(stderr)}`);
  }
  return (performance.now() - start) / 1000;
}
