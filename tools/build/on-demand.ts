import { rm } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { build, type BuildOptions, type Plugin } from 'esbuild';

/** For each library that many runs do without, the name of its file in `dist/libraries`. */
const FILES: Readonly<Record<string, string>> = {
  ignore: 'ignore',
  picomatch: 'picomatch',
  unbash: 'unbash',
  'vscode-languageserver': 'protocol',
  // Of two names for one file the last is bundled, and this one holds the other.
  'vscode-languageserver/node': 'protocol',
  yaml: 'yaml',
};

/** These are used by most runs on a tree, so they join the main bundle and its saved code. They still run late. */
const COMMON = ['ignore', 'yaml'];

/** Bundles each of them by itself, and has the main bundle load one when its first export is used. */
export async function librariesOnDemand(
  dist: string,
  common: BuildOptions,
): Promise<{ plugin: Plugin; inputs: string[] }> {
  const { metafile } = await build({
    ...common,
    entryPoints: Object.fromEntries(Object.entries(FILES).map(([name, file]) => [file, name])),
    outdir: join(dist, 'libraries'),
    outExtension: { '.js': '.cjs' },
    minify: true,
    legalComments: 'none',
    metafile: true,
  });
  const plugin: Plugin = {
    name: 'libraries-on-demand',
    setup(main) {
      main.onEnd(async () => {
        for (const file of COMMON) await rm(join(dist, 'libraries', `${file}.cjs`));
      });
      main.onResolve({ filter: /^[^.]/ }, ({ path }) =>
        FILES[path] === undefined ? undefined : { path: FILES[path], namespace: 'on-demand' },
      );
      main.onLoad({ filter: /^/, namespace: 'on-demand' }, ({ path }) => ({
        contents: standIn(dist, path),
        resolveDir: dist,
      }));
    },
  };
  return { plugin, inputs: Object.keys(metafile.inputs) };
}

function standIn(dist: string, file: string): string {
  const path = `/libraries/${file}.cjs`;
  const library = createRequire(import.meta.url)(join(dist, path)) as object;
  const getters = Object.keys(library).map((name) => `get ${name}() { return load().${name}; }`);
  const address = COMMON.includes(file) ? `'.${path}'` : `__dirname + '${path}'`;
  return `let library;
const load = () => (library ??= require(${address}));
module.exports = ${typeof library === 'function' ? '(...args) => load()(...args)' : `{ ${getters.join(', ')} }`};`;
}
