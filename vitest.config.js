import { defaultExclude, defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{packages,rules,test,tools}/**/*.test.ts'],
    // These need editors, and have a configuration of their own.
    exclude: [...defaultExclude, 'test/editors/**'],
    globalSetup: 'test/support/build.ts',
    // No test changes shared state, and loading the sources afresh for each file would take a third of the time.
    isolate: false,
    maxWorkers: '100%',
    testTimeout: 60_000,
  },
});
