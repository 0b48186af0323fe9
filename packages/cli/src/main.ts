/* eslint-disable @typescript-eslint/no-require-imports -- the bundler keeps a `require` for when it is reached */
import type * as apiModule from './api/index.ts';
import type * as testingModule from './api/testing.ts';
import { runCommandLine } from './program.ts';

export { doShare } from './second-thread.ts';

export function run(): void {
  void runCommandLine(process.argv.slice(2)).then((code) => {
    process.exitCode = code;
  });
}

/** What the package exports, by the name of the file in dist/api. */
export const entries = {
  index: () => (require('./api/index.ts') as typeof apiModule).api,
  testing: () => (require('./api/testing.ts') as typeof testingModule).testing,
};
