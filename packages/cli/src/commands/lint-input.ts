import type { LintRequest, Rule } from '@salt-lint/core';
import type { Command } from 'commander';
import type { ExitCode } from '../exit-code.ts';
import { PATHS_HELP, requestFor, type GlobalOptions } from '../options.ts';
import type { LintFormatter } from './lint-output.ts';

export type InputOptions = GlobalOptions;

export interface Input {
  readonly request: LintRequest;
  /** Takes the place of the default format. */
  readonly format?: LintFormatter;
}

export function addInputOptions(program: Command): Command {
  return program.argument('[PATH...]', PATHS_HELP);
}

/** What to check. An exit code means that the options asked for something else, which has been done. */
export function inputFor(paths: readonly string[], options: InputOptions, rules: readonly Rule[]): Input | ExitCode {
  return { request: { ...requestFor(paths, options), rules, saltVersion: options.saltVersion } };
}
