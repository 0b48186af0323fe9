import { count } from '@salt-lint/core';
import { progressLine } from '../progress.ts';
import { clearStatus } from '../terminal.ts';

export interface Progress {
  readonly advance: () => void;
  readonly clear: () => void;
}

const TICK_MILLISECONDS = 250;

export function showProgress(total: number): Progress {
  let done = 0;
  const update = progressLine(
    (seconds) => `ShellCheck: ${done} of ${count(total, 'script')}, ${seconds} s (--no-shellcheck skips it)`,
  );
  // One script may take many seconds, in which the clock must go on.
  const timer = update && total > 0 ? setInterval(update, TICK_MILLISECONDS).unref() : undefined;
  return {
    advance() {
      done++;
      update?.();
    },
    clear() {
      clearInterval(timer);
      clearStatus();
    },
  };
}
