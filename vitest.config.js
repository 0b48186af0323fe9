import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{packages,rules,test,tools}/**/*.test.ts'],
    globalSetup: 'test/support/build.ts',
    testTimeout: 60_000,
  },
});
