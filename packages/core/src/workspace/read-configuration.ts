import picomatch from 'picomatch';
import { readUserPlatforms } from '../bootstrap/configuration.ts';
import { readShellCheckSetting } from '../scripts/configuration.ts';
import { targetFor, type Python } from '../knowledge/target.ts';
import { SetupError } from '../setup-error.ts';
import type { Entry, Value } from '../syntax/yaml/value.ts';
import { describe, quote } from '../wording/phrases.ts';
import {
  CONFIGURATION_KEYS,
  FILE_KINDS,
  SEVERITIES,
  type Configuration,
  type OptionValue,
  type RuleSettings,
  type Severity,
} from './configuration.ts';
import { choose, entriesOf, Mistake, textOf, textsOf } from './configuration-values.ts';
import { readDocument } from './document.ts';
import { ancestors, dirname, isWithin, join, relative } from './paths.ts';
import type { OpenedFile } from './workspace.ts';

/** As much of a rule as its configuration is checked against. */
export interface ConfigurableRule {
  readonly id: string;
  readonly options?: Readonly<Record<string, { readonly default: OptionValue }>>;
}

/** The Python salt-lint reads a file of the same name, which many trees already have. */
const FOREIGN_KEYS = [
  'skip_list',
  'tags',
  'verbosity',
  'rulesdir',
  'use_default_rules',
  'json',
  'severity',
  'codeclimate',
];
const FOREIGN_RULE = /^(?:\d{3}|formatting|jinja|deprecation)$/;

/** Throws a `SetupError` that gives the line of the first mistake. */
export function readConfiguration(file: OpenedFile, rules: readonly ConfigurableRule[], cwd: string): Configuration {
  const shownPath = relative(cwd, file.source.path);
  if (file.unreadable !== undefined) throw new SetupError(`cannot read ${shownPath}: ${file.unreadable}`);
  if (file.foreignEncoding?.kind === 'binary') throw new SetupError(`${shownPath} is not a text file`);
  try {
    return interpret(file, rules);
  } catch (error) {
    if (!(error instanceof Mistake)) throw error;
    const { line, column } = file.source.position(error.span.start);
    throw new SetupError(`${shownPath}:${line}:${column}: ${error.message}`);
  }
}

function interpret(file: OpenedFile, rules: readonly ConfigurableRule[]): Configuration {
  const { value, error, duplicates } = readDocument(file, { dialect: 'stock' }).yaml;
  if (error) throw new Mistake(error.span, `invalid YAML: ${error.message}`);
  const repeated = duplicates[0]?.second;
  if (repeated) throw new Mistake(repeated.key.span, `${quote(repeated.name)} is set twice`);

  const entries = entriesOf(value, 'the file');
  for (const entry of entries) choose(entry.key, CONFIGURATION_KEYS, 'setting');
  const setting = (name: string): Value | undefined => valueUnlessEmpty(entries.find((entry) => entry.name === name));
  const directory = dirname(file.source.path);
  const kinds = entriesOf(setting('kinds'), 'kinds').map(({ name, value: kind }) => ({
    matches: pathMatcher([name], directory),
    kind: choose(kind, FILE_KINDS, 'file kind'),
  }));
  const ruleEntries = entriesOf(setting('rules'), 'rules');
  const python = setting('python');
  const baseline = setting('baseline');
  // Custom rules are loaded only when the command line asks for them.
  const isLoaded = ({ name }: Entry): boolean => !name.startsWith('custom/') || rules.some(({ id }) => id === name);
  return {
    baseline: baseline && resolve(directory, textOf(baseline, 'baseline')),
    path: file.source.path,
    saltVersion: readVersion(setting('salt_version')),
    python: python && (Number(choose(python, ['2', '3'], 'Python version')) as Python),
    rules: new Map(
      ruleEntries
        .filter(isLoaded)
        .filter(({ name }) => !FOREIGN_RULE.test(name))
        .map((entry) => readRule(entry, rules)),
    ),
    extraDrivers: new Set(textsOf(setting('extra_drivers'), 'extra_drivers')),
    platforms: readUserPlatforms(setting('platforms')),
    shellcheck: readShellCheckSetting(setting('shellcheck')),
    extensions: new Set(textsOf(setting('extensions'), 'extensions')),
    foreignKeys: [
      ...entries.map(({ name }) => name).filter((name) => FOREIGN_KEYS.includes(name)),
      ...ruleEntries.filter(({ name }) => FOREIGN_RULE.test(name)).map(({ name }) => `rules.${name}`),
    ],
    isExcluded: pathMatcher(textsOf(setting('exclude_paths'), 'exclude_paths'), directory),
    isTemplate: pathMatcher(textsOf(setting('templates'), 'templates'), directory),
    kindOf: (path) => kinds.findLast(({ matches }) => matches(path))?.kind,
  };
}

function resolve(directory: string, path: string): string {
  return /^(?:[A-Za-z]:)?\//.test(path) ? join(path) : join(directory, path);
}

function valueUnlessEmpty(entry: Entry | undefined): Value | undefined {
  return entry?.value.kind === 'null' ? undefined : entry?.value;
}

function readVersion(value: Value | undefined): string | undefined {
  if (!value) return undefined;
  const written = textOf(value, 'salt_version');
  try {
    targetFor(written);
  } catch (error) {
    throw error instanceof SetupError ? new Mistake(value.span, error.message) : error;
  }
  return written;
}

function readRule({ key, value }: Entry, rules: readonly ConfigurableRule[]): [string, RuleSettings] {
  const id = choose(
    key,
    rules.map((rule) => rule.id),
    'rule',
  );
  if (value.kind !== 'mapping') return [id, { severity: readSeverity(value), options: {} }];
  const declared = rules.find((rule) => rule.id === id)?.options ?? {};
  const options: Record<string, OptionValue> = {};
  let severity: Severity | 'off' | undefined;
  for (const option of value.entries.values()) {
    const name = choose(option.key, ['severity', ...Object.keys(declared)], `option of ${id}`);
    if (name === 'severity') severity = readSeverity(option.value);
    else if (typeof declared[name]?.default !== 'boolean') options[name] = textsOf(option.value, name);
    else if (option.value.kind === 'boolean') options[name] = option.value.value;
    else throw new Mistake(option.value.span, `${name} must be true or false, but is ${describe(option.value)}`);
  }
  return [id, { severity, options }];
}

function readSeverity(value: Value): Severity | 'off' {
  return choose(value, ['off', ...SEVERITIES], 'severity');
}

/** A pattern covers what it matches and all below that. One with no slash matches a name at any depth. */
function pathMatcher(patterns: readonly string[], directory: string): (path: string) => boolean {
  if (patterns.length === 0) return () => false;
  const globs = patterns
    .map((pattern) => pattern.replace(/\/+$/, ''))
    .map((pattern) => (pattern.includes('/') ? pattern.replace(/^\.?\//, '') : `**/${pattern}`));
  const matches = picomatch(globs, { dot: true, nonegate: true });
  return (path) =>
    ancestors(path).some(
      (each) => each !== directory && isWithin(each, directory) && matches(relative(directory, each)),
    );
}
