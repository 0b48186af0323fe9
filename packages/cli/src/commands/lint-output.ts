import { withoutDoubles, type LintRequest, type LintResult, type Request } from '@salt-lint/core';
import type { Command } from 'commander';
import { lintClassic } from '../formats/classic/text.ts';
import type { Style } from '../formats/finding-text.ts';
import { lintJson, lintText } from '../formats/lint.ts';
import { collect, REPORTS_GROUP } from '../options.ts';
import { fileProgress } from '../progress.ts';
import { planReports, withCiFormats, type Formatter, type ReportOptions } from '../reports.ts';

export type LintFormatter = (result: LintResult, style: Style) => string;

type Formats = Record<string, Formatter<LintResult>>;

export interface Output {
  readonly onProgress?: Request['onProgress'];
  readonly write: (result: LintResult) => Promise<void>;
}

export const LINT_FORMATS = { text: lintText, json: lintJson, classic: lintClassic };

export function addOutputOptions(program: Command): Command {
  return program
    .optionsGroup(REPORTS_GROUP)
    .option('--output-file <file>', 'write the report to this file, not to stdout')
    .option('--report <format=file>', 'also write it in this format, to a file or - (repeatable)', collect)
    .option('-v, --verbose', 'name each checked file on stderr');
}

/** Checks the options before any work is done. */
export function outputFor(request: LintRequest, options: ReportOptions, chosen?: LintFormatter): Output {
  const all = withCiFormats(LINT_FORMATS, request, options);
  const formats = request.keepsDoubles ? sparedDoubles(all, request) : all;
  return {
    onProgress: fileProgress(request.cwd),
    write: planReports(request, options, { formats, chosen, otherInputs: [] }),
  };
}

/** The doubles are kept for the Python salt-lint's formats, and the other reports of that run must not show them. */
function sparedDoubles(formats: Formats, { rules }: Request): Formats {
  const spared = Object.entries(formats).map(([name, format]): [string, Formatter<LintResult>] => [
    name,
    (result, style) =>
      format({ ...result, findings: withoutDoubles(result.findings, [result.findings], rules) }, style),
  ]);
  return { ...Object.fromEntries(spared), classic: lintClassic };
}
