import { readFile } from 'node:fs/promises';
import type { Plugin } from 'esbuild';

/** Bundles each top-level value of a data file as a string, parsed on first use, so that start-up pays for none. */
export function lazyJson(): Plugin {
  return {
    name: 'lazy-json',
    setup(build) {
      build.onLoad({ filter: /[\\/]core[\\/]data[\\/].*\.json$/ }, async ({ path }) => {
        const data = JSON.parse(await readFile(path, 'utf8')) as Record<string, unknown>;
        const getters = Object.entries(data).map(([key, value]) => {
          const name = JSON.stringify(key);
          return `get ${name}() { return keep(this, ${name}, ${JSON.stringify(JSON.stringify(value))}); }`;
        });
        const keep =
          'const keep = (data, key, text) => Object.defineProperty(data, key, { value: JSON.parse(text) })[key];';
        return { loader: 'js', contents: `${keep}\nexport default { ${getters.join(',\n')} };` };
      });
    },
  };
}
