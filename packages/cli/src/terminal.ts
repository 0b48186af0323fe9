import { fstatSync, writeSync } from 'node:fs';
import { SetupError } from '@salt-lint/core';
import picocolors from 'picocolors';

export type Colours = ReturnType<typeof picocolors.createColors>;

const STDOUT = 1;
const STDERR = 2;
const ERASE_LINE = '\r\x1B[K';

let isStatusShown = false;

/** Stdout, if it is a terminal. Pipes and files are told apart first, since setting up the stream takes milliseconds. */
export function terminal(): NodeJS.WriteStream | undefined {
  return fstatSync(STDOUT).isCharacterDevice() && process.stdout.isTTY ? process.stdout : undefined;
}

/** A flag decides; then NO_COLOR, then FORCE_COLOR; then whether a person is watching. */
export function coloursFor(flag: boolean | undefined): Colours {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  const forced = FORCE_COLOR ? !['0', 'false'].includes(FORCE_COLOR) : undefined;
  const isWatched = TERM !== 'dumb' && terminal() !== undefined;
  return picocolors.createColors(flag ?? (NO_COLOR ? false : (forced ?? isWatched)));
}

/** Users' text must stay text: control and direction characters would act on the terminal. One mark each keeps columns. */
export function printable(text: string): string {
  // eslint-disable-next-line no-control-regex -- these are what it removes
  return text.replace(/[\x00-\x1F\x7F-\x9F\u2028-\u202E\u2066-\u2069]/g, (character) =>
    character === '\t' ? ' ' : '\uFFFD',
  );
}

export function print(text: string): void {
  clearStatus();
  if (text === '') return;
  const screen = terminal();
  if (screen) screen.write(`${text}\n`);
  else writeFully(Buffer.from(`${text}\n`));
}

function writeFully(bytes: Buffer): void {
  for (let written = 0; written < bytes.length;) {
    try {
      written += writeSync(STDOUT, bytes, written);
    } catch (error) {
      const { code, message } = error as NodeJS.ErrnoException;
      // `salt-lint | head` closes the pipe early, which is no failure of ours.
      if (code === 'EPIPE') return;
      if (code !== 'EAGAIN') throw new SetupError(`cannot write the report: ${message}`);
      // The pipe is full, and another process has set it not to block.
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
    }
  }
}

/** Whether stderr is a terminal on which a line can be rewritten. */
export function hasStatusLine(): boolean {
  return process.env.TERM !== 'dumb' && fstatSync(STDERR).isCharacterDevice() && process.stderr.isTTY;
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
  clearStatus();
  process.stderr.write(`salt-lint: ${printable(message)}\n`);
}
