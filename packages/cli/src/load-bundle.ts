import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Script } from 'node:vm';
import type * as main from './main.ts';

interface Loaded {
  readonly script: Script;
  readonly bundle: typeof main;
}

type Wrapper = (
  load: NodeJS.Require,
  directory: string,
  module: { exports?: typeof main },
  importModule: (url: string) => Promise<unknown>,
) => void;

/**
 * Compiling the bundle takes longer than most runs, so V8 is handed the code that the build saved. It is loaded once in a
 * process, so that a custom rule that imports the package gets the very code that is running it.
 */
export function loadBundle(dist: string): Loaded {
  const shared = globalThis as Record<symbol, Loaded | undefined>;
  return (shared[Symbol.for(`salt-lint ${dist}`)] ??= compile(dist));
}

function compile(dist: string): Loaded {
  const filename = join(dist, 'main.js');
  // V8 sets aside a cache from another version of Node, and compiles as usual.
  const script = new Script(readFileSync(filename, 'latin1'), { filename, cachedData: readCodeCache(dist) });
  const module: Parameters<Wrapper>[2] = {};
  (script.runInThisContext() as Wrapper)(require, dist, module, (url) => import(url));
  if (!module.exports) throw new Error(`${filename} is damaged`);
  return { script, bundle: module.exports };
}

/** Loading saved code takes time too, so a run on salt-cloud's files gets none of the code for states. */
export function codeCachePath(dist: string): string {
  return join(
    dist,
    process.argv.slice(2).some((argument) => argument.includes('cloud.')) ? 'cloud.cache' : 'main.cache',
  );
}

function readCodeCache(dist: string): Buffer | undefined {
  try {
    return readFileSync(codeCachePath(dist));
  } catch {
    return undefined;
  }
}
