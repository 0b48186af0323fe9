import Module, { createRequire } from 'node:module';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

type ResolveFilename = (request: string, ...rest: unknown[]) => string;

/** Lets rules import `salt-lint` where Node would not find it, as when it is installed globally or run by pre-commit. */
export function makeOwnNameResolve(files: readonly string[], apiFolder: string): void {
  if (files.every(findsPackage)) return;
  const entry = join(apiFolder, 'index.js');
  const url = pathToFileURL(entry).href;
  const { register, registerHooks } = Module as Partial<typeof Module> & { registerHooks?: (hooks: object) => void };
  if (registerHooks) {
    registerHooks({
      resolve: (name: string, context: unknown, next: (name: string, context: unknown) => unknown) =>
        name === 'salt-lint' ? { url, shortCircuit: true } : next(name, context),
    });
    return;
  }
  // Before Node 22.15 the hooks run in a thread of their own, and do not reach `require`.
  const hook = `export const resolve = (name, context, next) => next(name === 'salt-lint' ? ${JSON.stringify(url)} : name, context);`;
  register?.(`data:text/javascript,${encodeURIComponent(hook)}`);
  const loader = Module as unknown as { _resolveFilename: ResolveFilename };
  const original = loader._resolveFilename;
  loader._resolveFilename = (name, ...rest) => original.call(loader, name === 'salt-lint' ? entry : name, ...rest);
}

function findsPackage(file: string): boolean {
  try {
    createRequire(file).resolve('salt-lint');
    // `require` also looks there, but `import` does not.
    return !process.env.NODE_PATH;
  } catch {
    return false;
  }
}
