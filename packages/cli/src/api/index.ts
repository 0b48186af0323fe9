import { resolve } from 'node:path';
import {
  defineRule,
  describe,
  isObject,
  itemsOf,
  OverlayFileSystem,
  quote,
  SetupError,
  valueOf,
  type Rule,
  type RuleContext,
} from '@salt-lint/core';
import { withCustomRules } from '../custom-rules/contract.ts';
import { nodeFileSystem, toAbsolute } from '../file-system.ts';
import { filesJson, findingsJson } from '../formats/json.ts';
import { runChecks } from '../run-checks.ts';
import type * as Public from './types/index.js';

type SubjectOf<Name extends keyof Public.Subjects> = Parameters<NonNullable<Rule[Name]>>[0];

/** `never`, so that `api` does not compile, unless the engine gives a rule all that the public types promise. */
type Exports = [{ [Name in keyof Public.Subjects]: SubjectOf<Name> }, RuleContext] extends [
  Public.Subjects,
  Omit<Public.RuleContext, 'report' | 'where'>,
]
  ? Record<keyof typeof Public, unknown>
  : never;

export const api: Exports = {
  defineRule,
  describe,
  itemsOf,
  lint,
  quote,
  valueOf,
};

async function lint(options: Public.LintOptions = {}): Promise<Public.LintReport> {
  checkOptions(options);
  const { paths = ['.'], texts = {}, config, baseline, customRules = [], saltVersion, python, gitignore } = options;
  const cwd = toAbsolute(options.cwd ?? '.');
  const absolute = (path: string): string => toAbsolute(resolve(cwd, path));
  const fileSystem = new OverlayFileSystem(nodeFileSystem);
  for (const [path, text] of Object.entries(texts)) fileSystem.set(absolute(path), text);
  if (config !== undefined && !fileSystem.kind(absolute(config))) {
    throw new SetupError(`${config}: no such configuration file`);
  }
  const request = {
    fileSystem,
    cwd,
    saltVersion,
    python,
    gitignore,
    takesAnyNamedFile: true,
    paths: [...new Set(paths.map(absolute))],
    rules: withCustomRules(customRules.map((rule, index) => ({ rule, origin: `customRules[${index}]` }))),
    configurationPath: config === undefined ? undefined : absolute(config),
    baseline: baseline && absolute(baseline),
  };
  const { findings, filesChecked, releases, notices, failures } = await runChecks(request, options.shellcheck ?? true);
  if (failures.length > 0) throw new SetupError(failures.join('\n'));
  // Through JSON, so that it is just what the command prints.
  const plain = JSON.parse(JSON.stringify(findingsJson(findings, cwd))) as Public.Finding[];
  return { findings: plain, files: filesJson(filesChecked, cwd), releases, notices };
}

/** The caller may have no compiler to do this. */
function checkOptions(options: unknown): void {
  const isText = (value: unknown): boolean => typeof value === 'string' && value !== '';
  const text = [isText, 'a string'] as const;
  const flag = [(value: unknown) => typeof value === 'boolean', 'true or false'] as const;
  const kinds: Record<keyof Public.LintOptions, readonly [(value: unknown) => boolean, string]> = {
    paths: [(value) => Array.isArray(value) && value.every(isText), 'a list of paths'],
    cwd: text,
    texts: [
      (value) => isObject(value) && Object.values(value).every((each) => typeof each === 'string'),
      'an object of strings',
    ],
    saltVersion: text,
    python: [(value) => value === 2 || value === 3, '2 or 3'],
    config: text,
    baseline: [(value) => value === false || isText(value), 'a path or false'],
    customRules: [Array.isArray, 'a list of rules'],
    gitignore: flag,
    shellcheck: flag,
  };
  if (!isObject(options)) throw new TypeError('lint takes an object of options, such as { paths: ["salt"] }');
  for (const [name, value] of Object.entries(options)) {
    const kind = new Map(Object.entries(kinds)).get(name);
    if (!kind) throw new TypeError(`lint has no option ${quote(name)}`);
    if (value !== undefined && !kind[0](value)) throw new TypeError(`the option ${name} must be ${kind[1]}`);
  }
}
