import { readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Tree } from './subject.ts';

/** Larger inputs would cost more runs than they add cases. */
const MAX_FILES = 6;
const MAX_CHARACTERS = 20_000;

/** The wrong example of each rule's page, so that every rule has an input that it speaks on. */
export function ruleExamples(): Tree[] {
  return filesBelow(fileURLToPath(new URL('../../rules', import.meta.url)))
    .filter((path) => path.endsWith('.md'))
    .map((path) => exampleUnder('Wrong', readFileSync(path, 'utf8')).files)
    .filter((tree) => Object.keys(tree).length > 0);
}

/**
 * The example under a heading. In its code blocks `# file: PATH` starts a file, and `# $ salt-lint ...` gives the
 * command where that is not plain `salt-lint`.
 */
export function exampleUnder(heading: string, page: string): { files: Tree; args?: string[] } {
  const section = page.split(/^## /m).find((part) => part.startsWith(`${heading}\n`)) ?? '';
  const code = [...section.matchAll(/^```\w*\n(.*?)^```/gms)].map((block) => block[1]).join('');
  const [preamble = '', ...parts] = code.split(/^# file: (.+)\n/m);
  const files = Object.fromEntries(
    parts.flatMap((path, index) => (index % 2 === 0 ? [[path, (parts[index + 1] ?? '').replace(/\n+$/, '\n')]] : [])),
  );
  return { files, args: /^# \$ salt-lint (.+)/m.exec(preamble)?.[1]?.split(' ') };
}

/** The text files below a folder, as small trees of neighbours. */
export function treesBelow(folder: string): Tree[] {
  const trees: Record<string, string>[] = [];
  let previous = '';
  for (const path of filesBelow(folder)) {
    const text = readFileSync(path, 'utf8');
    if (text.length > MAX_CHARACTERS || text.includes('\0')) continue;
    const last = trees.at(-1);
    const tree = last && dirname(path) === previous && Object.keys(last).length < MAX_FILES ? last : {};
    if (tree !== last) trees.push(tree);
    tree[relative(folder, path).replaceAll('\\', '/')] = text;
    previous = dirname(path);
  }
  return trees;
}

function filesBelow(folder: string): string[] {
  if (['.git', 'node_modules'].includes(basename(folder))) return [];
  const entries = readdirSync(folder, { withFileTypes: true }).sort((a, b) => (a.name < b.name ? -1 : 1));
  return [
    ...entries.filter((entry) => entry.isFile()).map(({ name }) => join(folder, name)),
    ...entries.filter((entry) => entry.isDirectory()).flatMap(({ name }) => filesBelow(join(folder, name))),
  ];
}
