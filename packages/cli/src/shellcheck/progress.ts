import { count } from '@salt-lint/core';

export interface Progress {
  readonly advance: () => void;
  readonly clear: () => void;
}

type Screen = Pick<NodeJS.WriteStream, 'isTTY' | 'write'>;

const ERASE_LINE = '\r\x1B[K';

/** One line that is rewritten in place, and only where a person is watching. */
export function showProgress(total: number, screen: Screen = process.stderr): Progress {
  if (total === 0 || !screen.isTTY || process.env.TERM === 'dumb') {
    return { advance: () => undefined, clear: () => undefined };
  }
  const started = Date.now();
  let done = 0;
  const draw = (): void => {
    const seconds = Math.round((Date.now() - started) / 1000);
    screen.write(
      `${ERASE_LINE}ShellCheck: ${done} of ${count(total, 'script')}, ${seconds} s (--no-shellcheck skips it)`,
    );
  };
  const timer = setInterval(draw, 1000).unref();
  draw();
  return {
    advance() {
      done++;
      draw();
    },
    clear() {
      clearInterval(timer);
      screen.write(ERASE_LINE);
    },
  };
}
