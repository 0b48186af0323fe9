import { spawn } from 'node:child_process';
import { parse } from 'node:path';
import { parseShellCheckOutput, type ShellCheckComment } from '@salt-lint/core';

/** Why a run of ShellCheck gave no answer, as a clause. */
export class ShellCheckFailure extends Error {}

export interface Running {
  /** Settles once the program has all of its input, and so needs nothing more from the event loop to get on. */
  readonly fed: Promise<void>;
  /** Its standard output. Rejects with a `ShellCheckFailure`. */
  readonly output: Promise<string>;
}

const TIME_LIMIT_MINUTES = 10;
const MAX_OUTPUT_MEGABYTES = 64;
/** ShellCheck exits with 1 when it has comments. */
const ANSWERED = [0, 1];

/** Starts ShellCheck with no shell in between, away from the checked tree and from options in the environment. */
export function start(program: string, args: readonly string[], input: string, signal?: AbortSignal): Running {
  const child = spawn(program, args, {
    cwd: parse(program).root,
    env: { ...process.env, SHELLCHECK_OPTS: undefined },
    // Its complaints may quote the script, so they are not passed on.
    stdio: ['pipe', 'pipe', 'ignore'],
    windowsHide: true,
    signal,
    killSignal: 'SIGKILL',
  });
  const fed = new Promise<void>((resolve) => {
    // A program that ends early breaks the pipe. Its exit code tells more.
    child.stdin.on('error', () => undefined).on('close', resolve);
    child.stdin.end(input, resolve);
  });
  const output = new Promise<string>((resolve, reject) => {
    const fail = (reason: string): void => {
      clearTimeout(timer);
      child.kill('SIGKILL');
      reject(new ShellCheckFailure(reason));
    };
    const timer = setTimeout(fail, TIME_LIMIT_MINUTES * 60_000, `it took more than ${TIME_LIMIT_MINUTES} minutes`);
    let text = '';
    child.stdout.setEncoding('utf8').on('data', (chunk: string) => {
      text += chunk;
      if (text.length > MAX_OUTPUT_MEGABYTES * 2 ** 20) fail(`it printed more than ${MAX_OUTPUT_MEGABYTES} MB`);
    });
    child.on('error', (error: NodeJS.ErrnoException) => {
      fail(`it could not be started (${error.code ?? error.message})`);
    });
    child.on('close', (code, endedBy) => {
      clearTimeout(timer);
      if (code === null) fail(`it was ended by ${endedBy ?? 'a signal'}`);
      else if (ANSWERED.includes(code)) resolve(text);
      else fail(`it exited with code ${code}`);
    });
  });
  return { fed, output };
}

/** Rejects with a `ShellCheckFailure`. */
export async function commentsIn(output: Promise<string>): Promise<ShellCheckComment[]> {
  const comments = parseShellCheckOutput(await output);
  if (!comments) throw new ShellCheckFailure('what it printed is not a report');
  return comments;
}
