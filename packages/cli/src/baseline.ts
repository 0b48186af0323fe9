import type { LintResult, Request } from '@salt-lint/core';
import type { Command } from 'commander';
import type { GlobalOptions } from './options.ts';

export type BaselineOptions = GlobalOptions;

export function addBaselineOptions(program: Command): Command {
  return program;
}

export const baselineFor: (request: Request, options: BaselineOptions) => (result: LintResult) => LintResult =
  () => (result) =>
    result;
