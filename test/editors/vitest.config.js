import { fileURLToPath, URL } from 'node:url';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  root: fileURLToPath(new URL('../..', import.meta.url)),
  test: {
    include: ['test/editors/*.test.ts'],
    globalSetup: 'test/support/build.ts',
    fileParallelism: false,
    // Each step waits for its condition, so only a failure or a very busy machine takes this long.
    testTimeout: 300_000,
    hookTimeout: 600_000,
    expect: { poll: { timeout: 90_000, interval: 100 } },
  },
});
