// The command itself.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadBundle } from './load-bundle.ts';

const { script, bundle } = loadBundle(__dirname);
if (process.env.SALT_LINT_SAVE_CODE_CACHE) {
  process.on('exit', () => {
    writeFileSync(join(__dirname, 'main.cache'), script.createCachedData());
  });
}
bundle.run();
