import { readFileSync } from 'node:fs';
import { count, planFixes, relative, SetupError, type FileSystem, type FixedFile, type Request } from '@salt-lint/core';
import type { Command } from 'commander';
import { conclude, type ExitCode } from './exit-code.ts';
import type { Report } from './formats/ci/report.ts';
import { diffText } from './formats/diff.ts';
import { locationText } from './formats/finding-text.ts';
import { styleFor, withText } from './options.ts';
import { shapingFlag, type ReportOptions } from './reports.ts';
import { notify, print, printAsItIs, reasonOf } from './terminal.ts';
import { writeWhole } from './whole-file.ts';

export interface FixOptions extends ReportOptions {
  readonly fix?: boolean;
  readonly diff?: boolean;
  readonly unsafeFixes?: boolean;
}

export interface FixRequest extends Request {
  /** The one of the paths whose text came from standard input. */
  readonly pipedPath?: string;
}

type Check = (fileSystem: FileSystem) => Report;

export function addFixOptions(program: Command): Command {
  return program
    .optionsGroup('Fixes:')
    .option('--fix', 'make the safe fixes, and report what is left')
    .option('--diff', 'print the fixes as a diff, and change nothing')
    .option('--unsafe-fixes', 'with --fix or --diff, also make fixes that may change meaning');
}

/**
 * Does what `--fix` or `--diff` asks for. `done` is the exit code where nothing more is to be reported, and `failures`
 * are the files that could not be written.
 */
export async function fixIfAsked(
  request: FixRequest,
  check: Check,
  options: FixOptions,
): Promise<{ done?: ExitCode; failures: string[] }> {
  const { fix = false, diff = false, unsafeFixes: unsafe = false } = options;
  if (unsafe && !fix && !diff) throw new SetupError('--unsafe-fixes goes with --fix or --diff');
  if (!fix && !diff) return { failures: [] };
  refuseMisuse(request, options);

  const { pipedPath, cwd } = request;
  let outcome: Report | undefined;
  const { files, notices } = planFixes(request, (fileSystem) => (outcome = check(fileSystem)).findings, {
    unsafe,
    confined: pipedPath === undefined,
  });
  notices.forEach(notify);
  if (diff) {
    print(files.map((file) => diffText(file, styleFor(options))).join('\n'));
    // Any diff fails the run, as a formatter's check does, unless only errors or nothing should.
    const weights = files.map(({ mendsError }) => ({ severity: mendsError ? 'error' : 'warning' }) as const);
    return { done: conclude(outcome ?? { notices: [], failures: [] }, weights, options), failures: [] };
  }
  if (pipedPath !== undefined) return { done: printFixed(request, pipedPath, files, check, options), failures: [] };
  return { failures: await writeFixed(files, cwd) };
}

function refuseMisuse({ pipedPath, paths, fileSystem, cwd }: FixRequest, options: FixOptions): void {
  const { fix, diff } = options;
  const flag = shapingFlag(options);
  if (fix && diff) throw new SetupError('use either --fix or --diff');
  if (diff && flag) throw new SetupError(`--diff prints a diff, so it takes no ${flag}`);
  if (fix && pipedPath !== undefined && (flag ?? paths.length > 1)) {
    throw new SetupError(`--fix prints the fixed standard input, so it takes no ${flag ?? 'other path'} with it`);
  }
  const missing = paths.find((path) => !fileSystem.kind(path));
  if (missing !== undefined) throw new SetupError(`${relative(cwd, missing)}: no such file or folder`);
}

/** For a filter, as editors use one: the whole text goes to stdout, fixed or not, and what is left to stderr. */
function printFixed(
  { fileSystem, cwd }: Request,
  path: string,
  files: readonly FixedFile[],
  check: Check,
  options: FixOptions,
): ExitCode {
  const fixed = withText(fileSystem, path, files.find((file) => file.path === path)?.after);
  const { findings, notices, failures } = check(fixed);
  printAsItIs(fixed.read(path));
  const left = findings.map(
    ({ span, severity, rule, message }) => `${locationText(span, cwd)} ${severity}[${rule}] ${message}`,
  );
  return conclude({ notices: [...left, ...notices], failures }, findings, options);
}

/** Gives a failure for each file that could not be written. */
async function writeFixed(files: readonly FixedFile[], cwd: string): Promise<string[]> {
  const failures: string[] = [];
  const written: FixedFile[] = [];
  for (const file of files) {
    try {
      const current = readFileSync(file.path, 'utf8');
      // Through a link, one file may be reached by two paths.
      if (current === file.after) continue;
      if (current !== file.before) throw new Error('it changed while it was being checked');
      await writeWhole(file.path, [file.after]);
      written.push(file);
    } catch (error) {
      failures.push(`${relative(cwd, file.path)} was not fixed: ${reasonOf(error)}`);
    }
  }
  const fixes = written.reduce((total, file) => total + file.fixes, 0);
  notify(`fixed ${count(fixes, 'finding')} in ${count(written.length, 'file')}`);
  return failures;
}
