import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { familyOf, groupBy, pagePathOf } from '@salt-lint/core';
import { describe, expect, it } from 'vitest';
import { rules } from './index.ts';

const pathOf = (name) => new URL(name, import.meta.url);

it('lists each rule module once, in order', () => {
  const modules = readdirSync(pathOf('.'), { recursive: true }).filter(
    (name) => /^\w+\/[\w-]+\.ts$/.test(name) && readFileSync(pathOf(name), 'utf8').includes('export default '),
  );
  expect(rules.map(({ id }) => pagePathOf(id))).toEqual(
    modules
      .map((name) => name.replace('.ts', ''))
      .sort()
      .map((name) => `${name}.md`),
  );
});

describe.each(rules)('$id', ({ id, summary }) => {
  it('has a test and a page under its own name', () => {
    expect(
      [pagePathOf(id).replace('.md', '.test.ts'), pagePathOf(id)].filter((name) => !existsSync(pathOf(name))),
    ).toEqual([]);
  });

  it('has a summary of one short line', () => {
    expect(summary).toMatch(/^.{10,90}[^.]$/);
  });
});

// After a change, `npx vitest run rules/index.test.ts -u` writes these again.
it.each([...groupBy(rules, ({ id }) => familyOf(id))])('keeps the index of %s up to date', async (family, members) => {
  const rows = members.map(
    ({ id, severity, summary }) => `| [${id}](${id.split('/').at(-1)}.md) | ${severity} | ${summary} |\n`,
  );
  const index = `# The ${family} rules\n\n| Rule | Usual severity | Finds |\n| --- | --- | --- |\n${rows.join('')}`;
  await expect(index).toMatchFileSnapshot(`${family}/README.md`);
});

it('gives no option the name of a setting that every rule has', () => {
  const names = rules.flatMap(({ options = {} }) => Object.keys(options));
  expect(names.filter((name) => name === 'ignore' || name === 'severity')).toEqual([]);
});
