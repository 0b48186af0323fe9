import { fstatSync, writeSync } from 'node:fs';
import { SetupError } from '@salt-lint/core';
import picocolors from 'picocolors';

export type Colours = ReturnType<typeof picocolors.createColors>;

const STDOUT = 1;
const STDERR = 2;
const ERASE_LINE = '\r\x1B[K';

let isStatusShown = false;

/** Stdout, if it is a terminal. */
export function terminal(): NodeJS.WriteStream | undefined {
  return screenAt(STDOUT);
}

/** A flag decides; then NO_COLOR, then FORCE_COLOR; then whether a person is watching. */
export function coloursFor(flag: boolean | undefined): Colours {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  const forced = FORCE_COLOR ? !['0', 'false'].includes(FORCE_COLOR) : undefined;
  const isWatched = TERM !== 'dumb' && terminal() !== undefined;
  return picocolors.createColors(flag ?? (NO_COLOR ? false : (forced ?? isWatched)));
}

/**
 * Users' text must stay text: control and direction characters would act on the terminal, and the runner of a CI job
 * obeys `::name::` at the start of a line and `##[name]` anywhere. One mark each keeps columns.
 */
export function printable(text: string): string {
  // eslint-disable-next-line no-control-regex -- these are what it removes
  const plain = text.replace(/[\x00-\x1F\x7F-\x9F\u2028-\u202E\u2066-\u2069]/g, (character) =>
    character === '\t' ? ' ' : '\uFFFD',
  );
  return withoutInlineCommands(plain, '\uFFFD').replace(/^(\s*):(?=:[a-z-]+(?:\s|:?$|::))/i, '$1\uFFFD');
}

/** Replaces the first `#` of what GitHub Actions, Azure Pipelines or TeamCity would obey. */
export function withoutInlineCommands(text: string, replacement: string): string {
  return text.includes('##') ? text.replace(/#(?=#(?:vso|teamcity)?\[)/g, replacement) : text;
}

export function print(text: string): void {
  printAsItIs(text === '' ? '' : `${text}\n`);
}

export function printAsItIs(content: string | Uint8Array): void {
  clearStatus();
  if (content.length === 0) return;
  try {
    write(STDOUT, content);
  } catch (error) {
    // `salt-lint | head` closes the pipe early, which is no failure of ours.
    if ((error as NodeJS.ErrnoException).code === 'EPIPE') return;
    throw new SetupError(`cannot write to standard output: ${reasonOf(error)}`);
  }
}

export function printToStderr(text: string): void {
  clearStatus();
  try {
    write(STDERR, text);
  } catch {
    // There is nowhere left to say so, and the work and its exit code must not suffer.
  }
}

/** Node words the system's errors as "EACCES: permission denied, open 'path'". */
export function reasonOf(error: unknown): string {
  const { message, syscall } = error as NodeJS.ErrnoException;
  return syscall ? message.replace(/^\w+: |, \w+(?: '.*)?$/gs, '') : message;
}

function write(descriptor: typeof STDOUT | typeof STDERR, content: string | Uint8Array): void {
  const screen = screenAt(descriptor);
  if (screen) screen.write(content);
  else writeFully(descriptor, typeof content === 'string' ? Buffer.from(content) : content);
}

function writeFully(descriptor: number, bytes: Uint8Array): void {
  for (let written = 0; written < bytes.length;) {
    try {
      written += writeSync(descriptor, bytes, written);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EAGAIN') throw error;
      // The pipe is full, and another process has set it not to block.
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
    }
  }
}

/** Pipes and files are told apart first, since setting up the stream takes milliseconds. */
function screenAt(descriptor: typeof STDOUT | typeof STDERR): NodeJS.WriteStream | undefined {
  if (!fstatSync(descriptor).isCharacterDevice()) return undefined;
  const stream = descriptor === STDOUT ? process.stdout : process.stderr;
  return stream.isTTY ? stream : undefined;
}

/** Whether stderr is a terminal on which a line can be rewritten. */
export function hasStatusLine(): boolean {
  return process.env.TERM !== 'dumb' && screenAt(STDERR) !== undefined;
}

/** Shows one line in place of the last. Whatever is printed next takes it away. */
export function showStatus(text: string): void {
  // Wrapping is off meanwhile, since only the last row of a wrapped line could be erased.
  process.stderr.write(`${ERASE_LINE}\x1B[?7l${printable(text)}\x1B[?7h`);
  isStatusShown = true;
}

export function clearStatus(): void {
  if (isStatusShown) process.stderr.write(ERASE_LINE);
  isStatusShown = false;
}

export function notify(message: string): void {
  printToStderr(`salt-lint: ${printable(message)}\n`);
}
