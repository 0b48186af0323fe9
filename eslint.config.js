import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import tseslint from 'typescript-eslint';

const tests = ['**/*.test.ts', 'test/**/*.ts'];
const hostAccess = ['node:fs', 'node:fs/*', 'node:child_process', 'node:process', 'node:os', 'node:net'];

/** The folders of packages/core/src, lowest first. Those in one list may import each other. */
const belowModels = [['source'], ['knowledge', 'syntax', 'wording'], ['workspace']];
const models = ['cloud', 'identity', 'scripts', 'bootstrap', 'plugins', 'states', 'templates', 'classic', 'setup'];
const aboveModels = [['baseline', 'engine', 'suppression'], ['testing'], ['language']];
const layers = [...belowModels, ...models.map((model) => [model]), ...aboveModels];

function forbidImports(files, ...patterns) {
  return {
    files,
    ignores: tests,
    rules: {
      'no-restricted-imports': ['error', { patterns }],
      'no-restricted-globals': ['error', 'process', 'console'],
    },
  };
}

const outsideCore = {
  group: [...hostAccess, '@salt-lint/*', '**/cli/src/**', '**/lsp/src/**'],
  message: 'Core reaches files through FileSystem alone, and depends on no other package.',
};

/** ESLint keeps only the last list of patterns for a file, so each layer repeats those of all core. */
function confineLayer(folders, index) {
  const higher = layers.slice(index + 1).flat();
  const upwards = higher.map((folder) => ({
    regex: `^(?:\\.\\./)+${folder}/`,
    // A model implements the engine's contract.
    allowTypeImports: folder === 'engine' && models.includes(folders[0]),
    message: 'That is a higher layer of core; see docs/architecture.md.',
  }));
  return forbidImports(
    folders.map((folder) => `packages/core/src/${folder}/**`),
    outsideCore,
    ...upwards,
  );
}

export default defineConfig(
  globalIgnores(['dist', 'coverage']),
  js.configs.recommended,
  tseslint.configs.strictTypeChecked,
  tseslint.configs.stylisticTypeChecked,
  {
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      eqeqeq: 'error',
      curly: ['error', 'multi-line'],
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/switch-exhaustiveness-check': ['error', { considerDefaultExhaustiveForUnions: true }],
    },
  },
  forbidImports(['packages/core/**'], outsideCore),
  layers.map(confineLayer),
  forbidImports(['rules/**'], {
    group: [...hostAccess, '@salt-lint/cli', '@salt-lint/lsp', '**/packages/**'],
    message: 'Rules do no I/O and import only @salt-lint/core.',
  }),
  forbidImports(['packages/lsp/**'], {
    group: [...hostAccess, '@salt-lint/cli', '**/cli/**', '**/vscode-extension/**'],
    message: 'The server reaches the machine through its Host alone, and knows neither the command nor the extension.',
  }),
  {
    files: ['packages/cli/**'],
    ignores: tests,
    rules: {
      'no-restricted-imports': [
        'error',
        {
          paths: [{ name: '@salt-lint/lsp', allowTypeImports: true, message: 'Load it with import(), for start-up.' }],
        },
      ],
    },
  },
  {
    files: [...tests, '**/*.js'],
    extends: [tseslint.configs.disableTypeChecked],
    rules: { '@typescript-eslint/explicit-function-return-type': 'off' },
  },
);
