import { createRequire } from 'node:module';
import { join } from 'node:path';
import { build, type BuildOptions, type Plugin } from 'esbuild';

/** For each library that most runs do without, the name of its file in `dist/libraries`. */
const FILES: Readonly<Record<string, string>> = {
  '@lezer/python': 'python',
  ignore: 'ignore',
  picomatch: 'picomatch',
  unbash: 'unbash',
  'vscode-languageserver': 'protocol',
  // Of two names for one file the last is bundled, and this one holds the other.
  'vscode-languageserver/node': 'protocol',
  yaml: 'yaml',
};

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
      main.onResolve({ filter: /^[^.]/ }, ({ path }) =>
        FILES[path] === undefined ? undefined : { path: FILES[path], namespace: 'on-demand' },
      );
      main.onLoad({ filter: /^/, namespace: 'on-demand' }, ({ path }) => ({ contents: standIn(dist, path) }));
    },
  };
  return { plugin, inputs: Object.keys(metafile.inputs) };
}

function standIn(dist: string, file: string): string {
  const path = `/libraries/${file}.cjs`;
  const library = createRequire(import.meta.url)(join(dist, path)) as object;
  const getters = Object.keys(library).map((name) => `get ${name}() { return load().${name}; }`);
  return `let library;
const load = () => (library ??= require(__dirname + '${path}'));
module.exports = ${typeof library === 'function' ? '(...args) => load()(...args)' : `{ ${getters.join(', ')} }`};`;
}
