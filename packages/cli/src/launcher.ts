// The command itself. Compiling the bundle takes longer than most runs, so V8 is handed the code that the build saved.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Script } from 'node:vm';

const bundle = join(__dirname, 'main.js');
const codeCache = join(__dirname, 'main.cache');

// V8 sets aside a cache from another version of Node, and compiles as usual.
const script = new Script(readFileSync(bundle, 'latin1'), { filename: bundle, cachedData: readCodeCache() });
if (process.env.SALT_LINT_SAVE_CODE_CACHE) {
  process.on('exit', () => {
    writeFileSync(codeCache, script.createCachedData());
  });
}
(script.runInThisContext() as (load: NodeJS.Require, directory: string) => void)(require, __dirname);

function readCodeCache(): Buffer | undefined {
  try {
    return readFileSync(codeCache);
  } catch {
    return undefined;
  }
}
