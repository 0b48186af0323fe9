import { readUserPlatforms } from './user-platforms.ts';
import { readShellCheckSetting } from './shellcheck-setting.ts';
import { targetFor, type Python } from '../knowledge/target.ts';
import { SetupError } from '../setup-error.ts';
import type { Span } from '../source/source-file.ts';
import { itemsOf, type Entry, type Value } from '../syntax/yaml/value.ts';
import { describe, quote } from '../wording/phrases.ts';
import { nearestName } from '../wording/suggest.ts';
import { CONFIGURATION_KEYS, FILE_KINDS, type ConfigurableRule, type Configuration } from './configuration.ts';
import { booleanOf, choose, entriesOf, Mistake, textOf, textsOf } from './configuration-values.ts';
import { readDocument } from './document.ts';
import { pathMatcher, resolve } from './path-patterns.ts';
import { dirname, relative } from './paths.ts';
import { readRules, readSelectors, type RuleReading } from './rule-settings.ts';
import type { OpenedFile } from './workspace.ts';

export type { ConfigurableRule };

export const NO_PYTHON_RULES =
  'folders of Python rules are not loaded; write such rules in JavaScript, and pass them with --custom-rules FILE';

/** Throws a `SetupError` that gives the line of the first mistake. */
export function readConfiguration(file: OpenedFile, rules: readonly ConfigurableRule[], cwd: string): Configuration {
  const shownPath = relative(cwd, file.source.path);
  if (file.unreadable !== undefined) throw new SetupError(`cannot read ${shownPath}: ${file.unreadable}`);
  if (file.foreignEncoding?.kind === 'binary') throw new SetupError(`${shownPath} is not a text file`);
  const placed = ({ start }: Span, message: string): string => {
    const { line, column } = file.source.position(start);
    return `${shownPath}:${line}:${column}: ${message}`;
  };
  const notices: string[] = [];
  const remark = (span: Span, message: string): void => {
    notices.push(placed(span, message));
  };
  try {
    return { ...interpret(file, { rules, directory: dirname(file.source.path), remark }), notices };
  } catch (error) {
    throw error instanceof Mistake ? new SetupError(placed(error.span, error.message)) : error;
  }
}

function interpret(file: OpenedFile, reading: RuleReading): Omit<Configuration, 'notices'> {
  const { directory, remark } = reading;
  const { value, error, duplicates } = readDocument(file, { dialect: 'stock' }).yaml;
  if (error) throw new Mistake(error.span, `invalid YAML: ${error.message}`);
  const repeated = duplicates[0]?.second;
  if (repeated) throw new Mistake(repeated.key.span, `${quote(repeated.name)} is set twice`);

  const entries = entriesOf(value, 'the file');
  for (const entry of entries) checkKey(entry, reading);
  const setting = (name: string): Value | undefined => valueUnlessEmpty(entries.find((entry) => entry.name === name));
  const flag = (name: string): boolean | undefined => {
    const written = setting(name);
    return written && booleanOf(written, name);
  };
  const kinds = entriesOf(setting('kinds'), 'kinds').map(({ name, value: kind }) => ({
    matches: pathMatcher([name], directory),
    kind: choose(kind, FILE_KINDS, 'file kind'),
  }));
  const [ruleFolder] = itemsOf(setting('rulesdir'));
  if (ruleFolder) remark(ruleFolder.span, `rulesdir: ${NO_PYTHON_RULES}`);
  const python = setting('python');
  const baseline = setting('baseline');
  return {
    path: file.source.path,
    baseline: baseline && resolve(directory, textOf(baseline, 'baseline')),
    saltVersion: readVersion(setting('salt_version')),
    python: python && (Number(choose(python, ['2', '3'], 'Python version')) as Python),
    ...readRules(setting('rules'), reading),
    selection: {
      only: readSelectors(setting('tags'), 'tags', reading),
      skipped: readSelectors(setting('skip_list'), 'skip_list', reading),
      stylistic: flag('stylistic'),
    },
    output: {
      json: flag('json'),
      severity: flag('severity'),
      codeclimate: flag('codeclimate'),
      verbose: isVerbose(setting('verbosity')),
    },
    extraDrivers: new Set(textsOf(setting('extra_drivers'), 'extra_drivers')),
    platforms: readUserPlatforms(setting('platforms')),
    shellcheck: readShellCheckSetting(setting('shellcheck')),
    extensions: new Set(textsOf(setting('extensions'), 'extensions')),
    isExcluded: pathMatcher(textsOf(setting('exclude_paths'), 'exclude_paths'), directory),
    isTemplate: pathMatcher(textsOf(setting('templates'), 'templates'), directory),
    kindOf: (path) => kinds.findLast(({ matches }) => matches(path))?.kind,
  };
}

/** The Python salt-lint passes over keys that it does not know, so only a slip for one of ours ends the run. */
function checkKey({ name, key }: Entry, { remark }: RuleReading): void {
  if (CONFIGURATION_KEYS.some((each) => each === name)) return;
  const nearest = nearestName(name, CONFIGURATION_KEYS);
  if (nearest) throw new Mistake(key.span, `unknown setting ${quote(name)}; did you mean ${quote(nearest)}?`);
  remark(key.span, `unknown setting ${quote(name)}, which has no effect`);
}

function isVerbose(value: Value | undefined): boolean {
  if (value === undefined || value.kind === 'integer' || value.kind === 'boolean') return Number(value?.value) > 0;
  throw new Mistake(value.span, `verbosity must be a number, but is ${describe(value)}`);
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
