import { dirname } from 'node:path/posix';
import { configurationFor, SetupError, Workspace, type LintRequest, type Rule } from '@salt-lint/core';
import type { Command } from 'commander';
import { addClassicOptions, answerRuleFolders, classicFormat, type ClassicOptions } from '../classic-options.ts';
import { EXIT, type ExitCode } from '../exit-code.ts';
import { nodeFileSystem, toAbsolute } from '../file-system.ts';
import type { FixRequest } from '../fixing.ts';
import { ruleList, tagList } from '../formats/classic/lists.ts';
import { FILES_GROUP, PATHS_HELP, requestFor, withText } from '../options.ts';
import type { ReportOptions } from '../reports.ts';
import { isPiped, readStandardInput } from '../standard-input.ts';
import { print } from '../terminal.ts';
import type { LintFormatter } from './lint-output.ts';
import { pageOf } from './rules.ts';

export interface InputOptions extends ClassicOptions, ReportOptions {
  readonly stdinFilename?: string;
}

export interface Input {
  readonly request: LintRequest & FixRequest;
  /** Takes the place of the default format. */
  readonly format?: LintFormatter;
  readonly verbose?: boolean;
}

/** No file has it, so it hides none. */
const STDIN_NAME = '<stdin>.sls';

export function addInputOptions(program: Command): Command {
  program
    .argument('[PATH...]', `${PATHS_HELP}; - is standard input`)
    .optionsGroup(FILES_GROUP)
    .option('--stdin-filename <path>', 'check standard input as if it were this file');
  return addClassicOptions(program);
}

/** What to check. An exit code means that the options asked for something else, which has been done. */
export function inputFor(paths: readonly string[], options: InputOptions, rules: readonly Rule[]): Input | ExitCode {
  answerRuleFolders(options);
  if (options.L ?? options.T) {
    print(options.L ? ruleList(rules, pageOf) : tagList(rules));
    return EXIT.clean;
  }
  const { stdinFilename: name = STDIN_NAME, saltVersion } = options;
  const piped = pipedInput(paths, options);
  const typed = piped && paths.length === 0 ? [name] : paths.map((path) => (path === '-' ? name : path));
  const base = requestFor(typed, options, rules);
  const pipedPath = piped && toAbsolute(name);
  const fileSystem = pipedPath === undefined ? base.fileSystem : withText(base.fileSystem, pipedPath, piped);
  const workspace = new Workspace(fileSystem);
  const [first = base.cwd] = base.paths;
  const configuration = configurationFor(
    workspace,
    [workspace.kind(first) === 'directory' ? first : dirname(first)],
    base,
  );
  const format = classicFormat(options, configuration, typed);
  const verbose = options.verbose ?? configuration.output.verbose;
  const isClassic = format !== undefined || options.report?.some((report) => report.startsWith('classic='));
  const manner = { takesAnyNamedFile: true, keepsDoubles: isClassic };
  return { request: { ...base, ...manner, fileSystem, workspace, pipedPath, saltVersion }, format, verbose };
}

/** With paths, standard input is left alone unless one of them is `-`. An empty pipe that nobody asked for is none. */
function pipedInput(paths: readonly string[], { stdinFilename }: InputOptions): Buffer | undefined {
  if (stdinFilename !== undefined) {
    if (paths.length > 0 && !paths.includes('-')) {
      throw new SetupError('--stdin-filename names standard input, so give it no path, or - among them');
    }
    if (stdinFilename === '' || nodeFileSystem.kind(toAbsolute(stdinFilename)) === 'directory') {
      throw new SetupError('--stdin-filename takes the path of a file');
    }
  }
  if (stdinFilename !== undefined || paths.includes('-')) return readStandardInput();
  const bytes = paths.length === 0 && isPiped() ? readStandardInput() : undefined;
  return bytes?.length === 0 ? undefined : bytes;
}
