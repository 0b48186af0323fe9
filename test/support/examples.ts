import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './command.ts';

/** The JavaScript blocks of a page that start with a comment naming their file, by that name. */
export function examplesOf(page) {
  const blocks = readFileSync(join(ROOT, page), 'utf8').matchAll(/^```js\n\/\/ (\S+)\n([^]*?)^```$/gm);
  return Object.fromEntries(Array.from(blocks, ([, path, code]) => [path, code]));
}
