import { count, relative } from '@salt-lint/core';
import { hasStatusLine, showStatus } from './terminal.ts';

/** A run that is over by then would only make the line flicker. */
const QUIET_MILLISECONDS = 1000;
const REDRAW_MILLISECONDS = 100;
const TICK_MILLISECONDS = 250;

/** Gives a function that redraws the status line when that is due; undefined where nobody is watching. */
export function progressLine(textAfter: (seconds: number) => string): (() => void) | undefined {
  if (!hasStatusLine()) return undefined;
  const started = Date.now();
  let due = started + QUIET_MILLISECONDS;
  return () => {
    const now = Date.now();
    if (now < due) return;
    due = now + REDRAW_MILLISECONDS;
    showStatus(textAfter(Math.round((now - started) / 1000)));
  };
}

/** Keeps a line's clock going while the run waits for others' work. Gives the function that stops it. */
export function keepDrawing(update: (() => void) | undefined): () => void {
  update?.();
  const timer = update && setInterval(update, TICK_MILLISECONDS).unref();
  return () => {
    clearInterval(timer);
  };
}

/** For a request's `onProgress`. The run never yields to a timer, so the line is drawn as files are done. */
export function fileProgress(cwd: string): ((path: string) => void) | undefined {
  const done = new Set<string>();
  let latest = '';
  const update = progressLine(
    (seconds) => `Checking: ${count(done.size, 'file')}, ${seconds} s, ${relative(cwd, latest)}`,
  );
  if (!update) return undefined;
  return (path) => {
    done.add((latest = path));
    update();
  };
}
