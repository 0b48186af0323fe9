import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Plugin } from 'esbuild';

const DATA_FILE = 'data.jsonl';

const READER = `
import { openSync, readSync } from 'node:fs';
let descriptor;
export function keep(data, key, position, length) {
  const bytes = Buffer.allocUnsafe(length);
  readSync((descriptor ??= openSync(__dirname + '/${DATA_FILE}', 'r')), bytes, 0, length, position);
  return Object.defineProperty(data, key, { value: JSON.parse(bytes.toString()) })[key];
}`;

/** Keeps the data out of the bundle. Each top-level value of a data file is read and parsed on first use. */
export function lazyJson(dist: string): Plugin {
  const lines: string[] = [];
  let size = 0;
  const getterFor = ([key, value]: [string, unknown]): string => {
    const line = `${JSON.stringify(value)}\n`;
    const [name, position, length] = [JSON.stringify(key), size, Buffer.byteLength(line)];
    lines.push(line);
    size += length;
    return `get ${name}() { return keep(this, ${name}, ${position}, ${length}); }`;
  };
  return {
    name: 'lazy-json',
    setup(build) {
      build.onResolve({ filter: /^lazy-json-reader$/ }, () => ({ path: 'reader', namespace: 'data' }));
      build.onLoad({ filter: /^/, namespace: 'data' }, () => ({ contents: READER }));
      build.onLoad({ filter: /[\\/]core[\\/]data[\\/].*\.json$/ }, async ({ path }) => {
        const getters = Object.entries(JSON.parse(await readFile(path, 'utf8')) as object).map(getterFor);
        return {
          loader: 'js',
          contents: `import { keep } from 'lazy-json-reader';\nexport default { ${getters.join(',\n')} };`,
        };
      });
      build.onEnd(() => writeFile(join(dist, DATA_FILE), lines.join('')));
    },
  };
}
