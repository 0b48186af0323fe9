import {
  isWithdrawn,
  joinWords,
  OverlayFileSystem,
  quote,
  selectorProblem,
  selects,
  SetupError,
  SEVERITIES,
  type FileSystem,
  type Request,
  type Rule,
  type Selection,
  type Severity,
} from '@salt-lint/core';
import { rules as builtInRules } from '@salt-lint/rules';
import { Option, type Command } from 'commander';
import { nodeFileSystem, toAbsolute } from './file-system.ts';
import type { Style } from './formats/finding-text.ts';
import { coloursFor, terminal } from './terminal.ts';

export interface GlobalOptions {
  readonly saltVersion?: string;
  readonly python?: '2' | '3';
  readonly format: string;
  readonly failOn: Severity | 'never';
  readonly config?: string;
  readonly color?: boolean;
  readonly tags?: readonly string[];
  readonly skip?: readonly string[];
  readonly stylistic?: boolean;
  readonly exclude?: readonly string[];
  readonly verbose?: boolean;
}

export const PATHS_HELP = 'files or folders to check (default: the working directory)';

/** Headings of the help, under which several modules put flags. */
export const FILES_GROUP = 'Files:';
export const RULES_GROUP = 'Rules:';
export const REPORTS_GROUP = 'Reports:';

export function addGlobalOptions(program: Command): Command {
  const failOn = new Option('--fail-on <severity>', 'the mildest finding that fails the run');
  const colourAlias = (flag: string, color: boolean): Option => new Option(flag).implies({ color }).hideHelp();
  return program
    .optionsGroup('What to check against:')
    .option('--salt-version <release>', 'a release such as 3006.9, or a line such as 3006')
    .addOption(new Option('--python <major>', 'the interpreter, where a release ran on both').choices(['2', '3']))
    .option('-c, --config <file>', 'use this file instead of the nearest .salt-lint')
    .optionsGroup(FILES_GROUP)
    .option('--exclude <path>', 'do not report on this path or glob (repeatable)', collect)
    .optionsGroup(RULES_GROUP)
    .option('-t, --tags <rules>', 'run only these ids, tags or families (repeatable)', collect)
    .option('-x, --skip <rules>', 'skip these ids, tags or families (repeatable)', collect)
    .option('--stylistic', 'run the stylistic rules, whatever .salt-lint says')
    .option('--no-stylistic', 'skip the purely stylistic rules')
    .optionsGroup(REPORTS_GROUP)
    .option('--format <format>', 'the form of the report', 'text')
    .addOption(failOn.choices([...SEVERITIES, 'never']).default('warning'))
    .option('--color', 'use colour, even in a pipe')
    .option('--no-color', 'use no colour')
    .addOption(colourAlias('--nocolor', false))
    .addOption(colourAlias('--nocolour', false))
    .addOption(colourAlias('--force-color', true))
    .addOption(colourAlias('--force-colour', true));
}

/** For an option that may be repeated. */
export function collect(value: string, earlier: readonly string[] = []): string[] {
  return [...earlier, value];
}

/** The one of a command's formatters that `--format` names. */
export function chooseFormat<Formatter>(
  { format }: GlobalOptions,
  formatters: Readonly<Record<string, Formatter>>,
): Formatter {
  const formatter = Object.hasOwn(formatters, format) ? formatters[format] : undefined;
  if (formatter !== undefined) return formatter;
  throw new SetupError(`unknown format ${quote(format)}; use ${joinWords(Object.keys(formatters), 'or')}`);
}

export function requestFor(paths: readonly string[], options: GlobalOptions, rules = builtInRules): Request {
  const { config, python, exclude } = options;
  // As with many tools, the null device stands for an empty configuration.
  const configurationPath = config === undefined ? undefined : toAbsolute(config);
  const fileSystem = config === '/dev/null' ? withText(nodeFileSystem, toAbsolute(config), '') : nodeFileSystem;
  if (config !== undefined && !fileSystem.kind(toAbsolute(config))) {
    throw new SetupError(`${config}: no such configuration file`);
  }
  if (paths.includes('') || exclude?.includes('')) throw new SetupError('an empty argument is not a path');
  return {
    fileSystem,
    rules,
    cwd: toAbsolute('.'),
    paths: [...new Set((paths.length > 0 ? paths : ['.']).map(toAbsolute))],
    configurationPath,
    python: python === undefined ? undefined : python === '2' ? 2 : 3,
    selection: selectionFor(options, rules),
    excluded: exclude,
  };
}

export function withText(beneath: FileSystem, path: string, content?: string | Uint8Array): FileSystem {
  const fileSystem = new OverlayFileSystem(beneath);
  fileSystem.set(path, content);
  return fileSystem;
}

function selectionFor({ tags = [], skip = [], stylistic }: GlobalOptions, rules: readonly Rule[]): Selection {
  const read = (flag: string, values: readonly string[]): string[] =>
    values
      .flatMap((value) => value.split(','))
      .map((selector) => selector.trim())
      .filter((selector) => selector !== '' && !(flag === '-x' && isWithdrawn(selector)))
      .map((selector) => {
        const problem = selectorProblem(selector, rules);
        if (problem !== undefined) throw new SetupError(`${flag}: ${problem}`);
        return selector;
      });
  const [only, skipped] = [read('-t', tags), read('-x', skip)];
  const isAmong = (selectors: readonly string[], rule: Rule): boolean => selectors.some((each) => selects(each, rule));
  if (only.length > 0 && !rules.some((rule) => isAmong(only, rule) && !isAmong(skipped, rule))) {
    throw new SetupError('-x skips every rule that -t selects, so nothing would be checked');
  }
  return { only, skipped, stylistic };
}

export function styleFor({ color }: GlobalOptions): Style {
  return {
    cwd: toAbsolute('.'),
    colours: coloursFor(color),
    width: terminal()?.columns,
  };
}

/** As `YYYY-MM-DD`. Core never looks at the clock. */
export function today(): string {
  return new Date().toISOString().slice(0, 10);
}
