import { SetupError, type LintResult, type Request } from '@salt-lint/core';
import { Option, type Command } from 'commander';
import { lintClassic } from '../formats/classic/text.ts';
import type { Style } from '../formats/finding-text.ts';
import { lintJson, lintText } from '../formats/lint.ts';
import { collect } from '../options.ts';
import { fileProgress } from '../progress.ts';
import { planReports, redirectingFlag, withCiFormats, type ReportOptions } from '../reports.ts';
import { clearStatus } from '../terminal.ts';

export type OutputOptions = ReportOptions;

export type LintFormatter = (result: LintResult, style: Style) => string;

export interface Output {
  readonly onProgress?: Request['onProgress'];
  write(result: LintResult): void;
}

export const LINT_FORMATS = { text: lintText, json: lintJson, classic: lintClassic };

export function addOutputOptions(program: Command): Command {
  const file = new Option('--output-file <file>', 'write the report to this file instead of printing it');
  const further = new Option('--report <format=file>', 'also write it in this format, to a file or - (repeatable)');
  const listings = ['L', 'T'];
  return program
    .addOption(file.conflicts(listings))
    .addOption(further.argParser(collect).conflicts(listings))
    .hook('preSubcommand', (root, command) => {
      const flag = redirectingFlag(root.opts());
      if (flag && command.name() !== 'upgrade') {
        throw new SetupError(`${command.name()} takes no ${flag}, which is for a lint or an upgrade`);
      }
    });
}

/** Checks the options before any work is done. */
export function outputFor(request: Request, options: OutputOptions, chosen?: LintFormatter): Output {
  const formats = withCiFormats(LINT_FORMATS, request, options);
  const writeReports = planReports(request, options, { formats, chosen, otherInputs: [] });
  return {
    onProgress: fileProgress(request.cwd),
    write(result) {
      clearStatus();
      writeReports(result);
    },
  };
}
