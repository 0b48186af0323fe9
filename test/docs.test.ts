import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { makeTree, ROOT, saltLint } from './support/command.ts';

const pages = ['README.md', ...readdirSync(join(ROOT, 'docs')).map((name) => `docs/${name}`)].filter((path) =>
  path.endsWith('.md'),
);
const textOf = (page) => readFileSync(join(ROOT, page), 'utf8');

describe.each(pages)('%s', (page) => {
  it('links only to files that exist', () => {
    const targets = [...textOf(page).matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map((link) => link[1]);
    expect(targets.filter((target) => !existsSync(join(ROOT, dirname(page), target)))).toEqual([]);
  });

  // `npx vitest run -u` writes the output into the page.
  it.runIf(textOf(page).includes('<!-- tested -->'))('shows what its commands print', async () => {
    const refreshed = textOf(page).replace(
      /(<!-- tested -->\n+```console\n\$ salt-lint (.*)\n)[^]*?^```$/gm,
      (_, opening, args) => `${opening}${saltLint(args.split(' '), ROOT).stdout}\`\`\``,
    );
    await expect(refreshed).toMatchFileSnapshot(join(ROOT, page));
  });
});

it('shows a configuration that loads', () => {
  const [, example] = /```yaml\n([^]*?)```/.exec(textOf('docs/configuration.md'));
  expect(saltLint([], makeTree({ '.salt-lint': example }))).toMatchObject({ status: 0, stderr: '' });
});
