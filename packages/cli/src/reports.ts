import { dirname, join } from 'node:path';
import { count, joinWords, quote, relative, SetupError, type Request } from '@salt-lint/core';
import { pageOf } from './commands/rules.ts';
import { nodeFileSystem, toAbsolute } from './file-system.ts';
import { ciFormats } from './formats/ci/index.ts';
import type { Report } from './formats/ci/report.ts';
import type { Style } from './formats/finding-text.ts';
import { chooseFormat, styleFor, type GlobalOptions } from './options.ts';
import { ReportFile } from './report-file.ts';
import { clearStatus, coloursFor, notify, print } from './terminal.ts';

export interface ReportOptions extends GlobalOptions {
  readonly outputFile?: string;
  /** Each is `FORMAT=FILE`. */
  readonly report?: readonly string[];
}

/** Writes a report: one text, or the parts of one that may be too long to hold. */
export type Formatter<Result> = (result: Result, style: Style) => string | Iterable<string>;

interface Plan<Result> {
  readonly formats: Readonly<Record<string, Formatter<Result>>>;
  /** Takes the place of `--format`. */
  readonly chosen?: Formatter<Result>;
  /** What the run reads besides its paths and its configuration. */
  readonly otherInputs: readonly string[];
}

const STANDARD_OUTPUT = '-';

/** The flag, if one asks for a report anywhere but on stdout. */
export function redirectingFlag({ outputFile, report }: ReportOptions): string | undefined {
  return outputFile !== undefined ? '--output-file' : report && '--report';
}

/** The flag, if one asks for any report but the usual one. */
export function shapingFlag(options: ReportOptions): string | undefined {
  const classic = ['json', 'codeclimate', 'severity'].find((name) => name in options);
  return redirectingFlag(options) ?? (options.format === 'text' ? classic && `--${classic}` : '--format');
}

/** A command's own formats, and those that CI systems read. */
export function withCiFormats<Result extends Report>(
  own: Readonly<Record<string, Formatter<Result>>>,
  { cwd, rules }: Pick<Request, 'cwd' | 'rules'>,
  { failOn }: Pick<ReportOptions, 'failOn'>,
): Record<string, Formatter<Result>> {
  const realPath = (path: string): string => nodeFileSystem.realPath(path);
  return { ...own, ...ciFormats(() => ({ cwd, rules, pageOf, failOn, realPath, root: repositoryRoot(cwd) ?? cwd })) };
}

/** Checks the formats and files that the options name, and gives the function that writes them all. */
export function planReports<Result extends Report>(
  request: Request,
  options: ReportOptions,
  { formats, chosen, otherInputs }: Plan<Result>,
): (result: Result) => Promise<void> {
  const wanted = [
    { format: chosen ?? chooseFormat(options, formats), name: options.outputFile ?? STANDARD_OUTPUT },
    ...(options.report ?? []).map((text) => {
      const [format, name] = splitReport(text);
      return { format: chooseFormat({ ...options, format }, formats), name };
    }),
  ];
  const printed = wanted.filter(({ name }) => name === STANDARD_OUTPUT);
  if (printed.length > 1) {
    throw new SetupError('only one report can go to standard output; choose it with --format, or give --output-file');
  }
  const saved = wanted
    .filter(({ name }) => name !== STANDARD_OUTPUT)
    .map((each) => ({ ...each, file: new ReportFile(each.name) }));
  for (const [index, { file, name }] of saved.entries()) {
    if (!file.isStream && saved.slice(0, index).some((earlier) => earlier.file.path === file.path)) {
      throw new SetupError(`two reports would be written to ${name}`);
    }
    file.spare([...request.paths, ...(request.configurationPath ? [request.configurationPath] : []), ...otherInputs]);
  }

  return async (result) => {
    // They come first, or they would push the report off the screen.
    if (options.verbose) for (const path of result.filesChecked) notify(`checked ${relative(request.cwd, path)}`);
    const failures: string[] = [];
    // A report that cannot be written must not cost the others.
    const noteFailure = (error: unknown): void => {
      if (!(error instanceof SetupError)) throw error;
      failures.push(error.message);
    };
    try {
      for (const { format } of printed) for (const part of partsOf(format(result, styleFor(options)))) print(part);
    } catch (error) {
      noteFailure(error);
    }
    for (const { format, file } of saved) {
      const report = format(result, { cwd: request.cwd, colours: coloursFor(false) });
      await file.write(partsOf(report), result.filesChecked).catch(noteFailure);
    }
    clearStatus();
    if (failures.length > 0) throw new SetupError(failures.join('; '));
    if (printed.length > 0 || result.findings.length === 0) return;
    notify(`wrote ${count(result.findings.length, 'finding')} to ${joinWords(saved.map(({ name }) => name))}`);
  };
}

export function partsOf(report: string | Iterable<string>): Iterable<string> {
  return typeof report === 'string' ? [report] : report;
}

function splitReport(text: string): [format: string, file: string] {
  const [, format, file] = /^([^=]+)=(.+)$/s.exec(text) ?? [];
  if (format !== undefined && file !== undefined) return [format, file];
  throw new SetupError(`--report takes FORMAT=FILE, such as sarif=salt-lint.sarif, but got ${quote(text)}`);
}

function repositoryRoot(folder: string): string | undefined {
  if (nodeFileSystem.kind(toAbsolute(join(folder, '.git')))) return folder;
  return dirname(folder) === folder ? undefined : repositoryRoot(dirname(folder));
}
