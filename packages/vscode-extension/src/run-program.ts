import { execFile } from 'node:child_process';

interface Result {
  readonly report: string;
  readonly notices: string;
  /** Some of the run failed, as the notices explain. */
  readonly isIncomplete: boolean;
}

const MAX_REPORT_BYTES = 256 * 1024 * 1024;

/** Runs the command with the editor's own Node and no shell. Undefined when aborted; it throws when there is no report. */
export function runProgram(
  program: string,
  args: readonly string[],
  cwd: string,
  signal: AbortSignal,
): Promise<Result | undefined> {
  const options = { cwd, signal, maxBuffer: MAX_REPORT_BYTES, env: { ...process.env, ELECTRON_RUN_AS_NODE: '1' } };
  return new Promise((resolve, reject) => {
    execFile(process.execPath, [program, ...args], options, (error, report, stderr) => {
      const notices = stderr.replace(/^salt-lint: /gm, '').trim();
      if (signal.aborted) resolve(undefined);
      else if (!error || (error.code === 1 && report)) resolve({ report, notices, isIncomplete: error !== null });
      else reject(new Error(notices || error.message));
    });
  });
}
