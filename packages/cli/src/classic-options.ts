import { NO_PYTHON_RULES, SetupError, type Configuration } from '@salt-lint/core';
import { Option, type Command } from 'commander';
import type { LintFormatter } from './commands/lint-output.ts';
import { toAbsolute } from './file-system.ts';
import { classicJson, codeClimateJson } from './formats/classic/json.ts';
import { matchesOf, type Match, type Spelling } from './formats/classic/matches.ts';
import { classicText } from './formats/classic/text.ts';
import type { Style } from './formats/finding-text.ts';
import { collect, type GlobalOptions } from './options.ts';
import { notify } from './terminal.ts';

/** The flags of the Python salt-lint that only a lint takes. Commander names a lone letter by itself. */
export interface ClassicOptions extends GlobalOptions {
  readonly L?: boolean;
  readonly T?: boolean;
  readonly r?: readonly string[];
  readonly R?: boolean;
  readonly json?: boolean;
  readonly severity?: boolean;
  readonly codeclimate?: boolean;
  /** `--format` was typed, rather than left at its default. */
  readonly hasFormat?: boolean;
}

const LONG_FLAGS =
  '--help --version --exclude --nocolor --nocolour --force-color --force-colour --severity --json --codeclimate';

/** The Python salt-lint passes over its own flags beside `-L` and `-T`, but these would be missed. */
const NOT_FOR_LISTS = ['format', 'outputFile', 'report', 'fix', 'diff', 'writeBaseline', 'pruneBaseline'];

export function addClassicOptions(program: Command): Command {
  return program
    .optionsGroup('As in the Python salt-lint:')
    .addOption(new Option('-L', 'list the rules, with a description of each').conflicts(NOT_FOR_LISTS))
    .addOption(new Option('-T', 'list the tags and families, with their rules').conflicts(NOT_FOR_LISTS))
    .option('--severity', 'the classic text format, with severities')
    .option('--json', 'the classic JSON')
    .option('--codeclimate', 'the classic GitLab Code Quality report')
    .addOption(new Option('-r <folder>').argParser(collect).hideHelp())
    .addOption(new Option('-R').hideHelp())
    .on('option:format', () => program.setOptionValue('hasFormat', true));
}

/** The Python salt-lint takes any start of one of its long flags that fits no other, and scripts rely on that. */
export function withFullFlags(args: readonly string[], program: Command): string[] {
  if (program.commands.some((command) => args.includes(command.name()))) return [...args];
  const optionOf = (flag = ''): Option | undefined =>
    program.options.find(({ long, short }) => flag === long || flag === short);
  const end = args.includes('--') ? args.indexOf('--') : args.length;
  return args.map((arg, index) => {
    const [start = ''] = arg.split('=');
    if (index >= end || !start.startsWith('--') || optionOf(start) || optionOf(args[index - 1])?.required) return arg;
    const [flag, other] = LONG_FLAGS.split(' ').filter((each) => each.startsWith(start));
    return flag === undefined || other !== undefined ? arg : flag + arg.slice(start.length);
  });
}

export function answerRuleFolders({ r: folders, R: keepsOwn }: ClassicOptions): void {
  // To go on would pass a run without the checks that were asked for.
  if (folders) throw new SetupError(`-r: ${NO_PYTHON_RULES}`);
  if (keepsOwn) notify(`-R has no effect, as ${NO_PYTHON_RULES}`);
}

/** The classic shape that the flags ask for or, where they name no format, the configuration does. */
export function classicFormat(
  options: ClassicOptions,
  configuration: Configuration,
  typedPaths: readonly string[],
): LintFormatter | undefined {
  const write = writerFor(options, configuration);
  const spell = spellingOf(typedPaths);
  return write && (({ findings }, style) => write(matchesOf(findings, style.cwd, spell), style));
}

type Writer = (matches: readonly Match[], style: Style) => string;

function writerFor(options: ClassicOptions, { output }: Configuration): Writer | undefined {
  const flags = (['json', 'codeclimate', 'severity'] as const).filter((name) => options[name]);
  const isClassic = options.format === 'classic';
  const clash = options.hasFormat ? flags.find((name) => !isClassic || name !== 'severity') : undefined;
  if (clash) throw new SetupError(`use either --${clash} or --format ${options.format}`);
  if (options.hasFormat && !isClassic) return undefined;

  const { json, codeclimate, severity } =
    flags.length > 0 ? options : isClassic ? { ...options, severity: output.severity } : output;
  if (codeclimate && (json || severity)) {
    const other = json ? 'json' : 'severity';
    throw new SetupError(
      flags.length > 0 ? `use either --codeclimate or --${other}` : `set either codeclimate or ${other} in .salt-lint`,
    );
  }
  if (codeclimate) return codeClimateJson;
  if (json) return classicJson;
  return severity || isClassic ? (matches, style) => classicText(matches, style, severity) : undefined;
}

function spellingOf(typedPaths: readonly string[]): Spelling | undefined {
  if (typedPaths.length === 0) return undefined;
  const typed = new Map(typedPaths.toReversed().map((path) => [toAbsolute(path), path]));
  return (path) => {
    const written = typed.get(path);
    if (written !== undefined) return written;
    const [absolute, folder] = [...typed].find(([each]) => path.startsWith(`${each}/`)) ?? [];
    return absolute === undefined ? undefined : `${folder?.replace(/\/$/, '') ?? ''}${path.slice(absolute.length)}`;
  };
}
