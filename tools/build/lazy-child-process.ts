import type { Plugin } from 'esbuild';

/** Commander loads `child_process` for a feature that we do not use, and with it much of Node's networking. */
export function lazyChildProcess(): Plugin {
  return {
    name: 'lazy-child-process',
    setup(build) {
      build.onResolve({ filter: /^node:child_process$/ }, ({ path, importer }) =>
        /[\\/]commander[\\/]/.test(importer) ? { path, namespace: 'lazy' } : undefined,
      );
      build.onLoad({ filter: /^/, namespace: 'lazy' }, ({ path }) => ({
        contents: `module.exports = new Proxy({}, { get: (_, name) => require(${JSON.stringify(path)})[name] });`,
      }));
    },
  };
}
