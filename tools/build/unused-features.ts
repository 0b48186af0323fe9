import { readFile } from 'node:fs/promises';
import type { Plugin } from 'esbuild';

/** Two libraries load much of Node's streams and networking at start-up, for features that we do not use. */
export function withoutUnusedFeatures(): Plugin {
  return {
    name: 'without-unused-features',
    setup(build) {
      // Commander can start subcommands as programs.
      build.onResolve({ filter: /^node:child_process$/ }, ({ path, importer }) =>
        /[\\/]commander[\\/]/.test(importer) ? { path, namespace: 'lazy' } : undefined,
      );
      build.onLoad({ filter: /^/, namespace: 'lazy' }, ({ path }) => ({
        contents: `module.exports = new Proxy({}, { get: (_, name) => require(${JSON.stringify(path)})[name] });`,
      }));
      // picocolors looks at stdout to guess whether colour is wanted.
      build.onLoad({ filter: /[\\/]picocolors\.js$/ }, async ({ path }) => ({
        contents: (await readFile(path, 'utf8')).replace('p.stdout', 'undefined'),
      }));
    },
  };
}
