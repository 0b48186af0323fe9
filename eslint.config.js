import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import tseslint from 'typescript-eslint';

const tests = ['**/*.test.ts', 'test/**/*.ts'];
const hostAccess = ['node:fs', 'node:fs/*', 'node:child_process', 'node:process', 'node:os', 'node:net'];

function forbidImports(files, group, message) {
  return {
    files,
    ignores: tests,
    rules: {
      'no-restricted-imports': ['error', { patterns: [{ group, message }] }],
      'no-restricted-globals': ['error', 'process', 'console'],
    },
  };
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
  forbidImports(
    ['packages/core/**'],
    [...hostAccess, '@salt-lint/*', '**/cli/src/**', '**/lsp/src/**'],
    'Core reaches files through FileSystem alone, and depends on no other package.',
  ),
  forbidImports(
    ['rules/**'],
    [...hostAccess, '@salt-lint/cli', '@salt-lint/lsp', '**/packages/**'],
    'Rules do no I/O and import only @salt-lint/core.',
  ),
  forbidImports(
    ['packages/lsp/**'],
    [...hostAccess, '@salt-lint/cli', '**/cli/**', '**/vscode-extension/**'],
    'The server reaches the machine through its Host alone, and knows neither the command nor the extension.',
  ),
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
