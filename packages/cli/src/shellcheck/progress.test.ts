import { afterEach, expect, it, vi } from 'vitest';
import { showProgress } from './progress.ts';

afterEach(() => vi.unstubAllEnvs());

function written(isTTY) {
  vi.stubEnv('TERM', 'xterm');
  const write = vi.fn();
  const progress = showProgress(2, { isTTY, write });
  progress.advance();
  progress.clear();
  return write.mock.calls.flat();
}

it('counts on a terminal, and leaves the line empty', () => {
  expect(written(true)).toEqual([
    expect.stringContaining('0 of 2 scripts'),
    expect.stringContaining('1 of 2 scripts'),
    '\r\x1B[K',
  ]);
});

it('writes nothing elsewhere', () => {
  expect(written(false)).toEqual([]);
});
