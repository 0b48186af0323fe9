// The command itself.
import { writeFileSync } from 'node:fs';
import { codeCachePath, loadBundle } from './load-bundle.ts';

const { script, bundle } = loadBundle(__dirname);
if (process.env.SALT_LINT_SAVE_CODE_CACHE) {
  process.on('exit', () => {
    writeFileSync(codeCachePath(__dirname), script.createCachedData());
  });
}
bundle.run();
