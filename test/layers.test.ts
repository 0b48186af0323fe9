import { readdirSync } from 'node:fs';
import { ESLint } from 'eslint';
import tseslint from 'typescript-eslint';
import { expect, it } from 'vitest';

const eslint = new ESLint({ overrideConfig: tseslint.configs.disableTypeChecked });

async function isRefused(folder: string, statement: string): Promise<boolean> {
  const [{ messages, fatalErrorCount }] = await eslint.lintText(statement, {
    filePath: `packages/core/src/${folder}/example.ts`,
  });
  expect(fatalErrorCount).toBe(0);
  return messages.some(({ ruleId }) => ruleId === 'no-restricted-imports');
}

it.each([
  ['source', "import { a } from '../syntax/a.ts';", true],
  ['syntax/yaml', "import { a } from '../../workspace/a.ts';", true],
  ['workspace', "import type { A } from '../engine/a.ts';", true],
  ['cloud', "import type { A } from '../states/a.ts';", true],
  ['cloud', "export { a } from '../engine/a.ts';", true],
  ['cloud', "import { a } from 'node:fs';", true],
  ['cloud', "import type { A } from '../engine/a.ts';", false],
  ['states', "import { a } from '../cloud/a.ts';", false],
  ['suppression', "import { a } from '../engine/a.ts';", false],
])('in %s, `%s` is refused: %s', async (folder, statement, refused) => {
  expect(await isRefused(folder, statement)).toBe(refused);
});

it('has every folder of core in a layer', async () => {
  const folders = readdirSync('packages/core/src', { withFileTypes: true }).filter((entry) => entry.isDirectory());
  for (const { name } of folders.filter((folder) => folder.name !== 'source')) {
    expect(await isRefused('source', `import { a } from '../${name}/a.ts';`), name).toBe(true);
  }
});
