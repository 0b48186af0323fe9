import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{packages,rules,test,tools}/**/*.test.ts'],
    globalSetup: 'test/support/build.ts',
    // No test changes shared state, and loading the sources afresh for each file would take a third of the time.
    isolate: false,
    maxWorkers: '100%',
    testTimeout: 60_000,
  },
});
