import type { LintResult, Request } from '@salt-lint/core';
import type { Command } from 'commander';
import type { Style } from '../formats/finding-text.ts';
import { lintJson, lintText } from '../formats/lint.ts';
import { chooseFormat, styleFor, type GlobalOptions } from '../options.ts';
import { print } from '../terminal.ts';

export type OutputOptions = GlobalOptions;

export type LintFormatter = (result: LintResult, style: Style) => string;

export interface Output {
  readonly onProgress?: Request['onProgress'];
  write(result: LintResult): void;
}

export function addOutputOptions(program: Command): Command {
  return program;
}

/** Checks the options before any work is done. */
export function outputFor(_: Request, options: OutputOptions, chosen?: LintFormatter): Output {
  const format = chosen ?? chooseFormat(options, { text: lintText, json: lintJson });
  return {
    write(result) {
      print(format(result, styleFor(options)));
    },
  };
}
