import { count } from '@salt-lint/core';
import { keepDrawing, progressLine } from '../progress.ts';
import { clearStatus } from '../terminal.ts';

export interface Progress {
  readonly advance: () => void;
  readonly clear: () => void;
}

export function showProgress(total: number): Progress {
  let done = 0;
  const update = progressLine(
    (seconds) => `ShellCheck: ${done} of ${count(total, 'script')}, ${seconds} s (--no-shellcheck skips it)`,
  );
  // One script may take many seconds, in which the clock must go on.
  const stop = keepDrawing(total > 0 ? update : undefined);
  return {
    advance() {
      done++;
      update?.();
    },
    clear() {
      stop();
      clearStatus();
    },
  };
}
