import {
  closeSync,
  fchmodSync,
  fchownSync,
  fsyncSync,
  openSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';
import {
  count,
  OverlayFileSystem,
  planFixes,
  relative,
  SetupError,
  type FileSystem,
  type Finding,
  type FixedFile,
  type Request,
} from '@salt-lint/core';
import type { Command } from 'commander';
import { conclude, EXIT, type ExitCode } from './exit-code.ts';
import { diffText } from './formats/diff.ts';
import { locationText } from './formats/finding-text.ts';
import { styleFor, type GlobalOptions } from './options.ts';
import { notify, print } from './terminal.ts';

export interface FixOptions extends GlobalOptions {
  readonly fix?: boolean;
  readonly diff?: boolean;
  readonly unsafeFixes?: boolean;
}

export interface FixRequest extends Request {
  /** The one of the paths whose text came from standard input. */
  readonly pipedPath?: string;
}

type Check = (fileSystem: FileSystem) => readonly Finding[];

export function addFixOptions(program: Command): Command {
  return program
    .option('--fix', 'make the safe fixes, and report what is left')
    .option('--diff', 'print the fixes as a diff, and change nothing')
    .option('--unsafe-fixes', 'with --fix or --diff, also make fixes that may change meaning');
}

export function refuseFixOptions({ fix, diff, unsafeFixes }: FixOptions, command: string): void {
  if (fix ?? diff ?? unsafeFixes) throw new SetupError(`${command} has nothing to fix`);
}

/**
 * Does what `--fix` or `--diff` asks for. `done` is the exit code where nothing more is to be reported, and `failures`
 * are the files that could not be written.
 */
export function fixIfAsked(
  request: FixRequest,
  check: Check,
  options: FixOptions,
): { done?: ExitCode; failures: string[] } {
  const { fix = false, diff = false, unsafeFixes: unsafe = false } = options;
  if (fix && diff) throw new SetupError('use either --fix or --diff');
  if (unsafe && !fix && !diff) throw new SetupError('--unsafe-fixes goes with --fix or --diff');
  if (diff && options.format !== 'text') throw new SetupError('--diff prints a diff, so it takes no --format');
  if (!fix && !diff) return { failures: [] };
  const { pipedPath } = request;
  if (fix && pipedPath !== undefined && request.paths.length > 1) {
    throw new SetupError('--fix prints the fixed standard input, so it takes no other path with it');
  }
  const missing = request.paths.find((path) => !request.fileSystem.kind(path));
  if (missing !== undefined) throw new SetupError(`${relative(request.cwd, missing)}: no such file or folder`);

  const { files, notices } = planFixes(request, check, { unsafe });
  notices.forEach(notify);
  if (diff) {
    print(files.map((file) => diffText(file, styleFor(options))).join('\n'));
    return { done: files.length > 0 ? EXIT.findings : EXIT.clean, failures: [] };
  }
  if (pipedPath !== undefined) return { done: printFixed(request, pipedPath, files, check, options), failures: [] };
  const failures: string[] = [];
  const written = files.filter((file) => {
    try {
      replaceFile(file);
      return true;
    } catch (error) {
      failures.push(
        `${relative(request.cwd, file.path)} was not fixed: ${error instanceof Error ? error.message : String(error)}`,
      );
      return false;
    }
  });
  const fixes = written.reduce((total, file) => total + file.fixes, 0);
  notify(`fixed ${count(fixes, 'finding')} in ${count(written.length, 'file')}`);
  return { failures };
}

/** For a filter, as editors use one: the whole text goes to stdout, fixed or not, and what is left to stderr. */
function printFixed(
  { fileSystem, cwd }: Request,
  path: string,
  files: readonly FixedFile[],
  check: Check,
  options: FixOptions,
): ExitCode {
  const fixed = new OverlayFileSystem(fileSystem);
  fixed.set(path, files.find((file) => file.path === path)?.after);
  // A reader that goes away early is no failure of ours.
  process.stdout.on('error', ({ code, message }: NodeJS.ErrnoException) => {
    if (code === 'EPIPE') return;
    notify(`cannot write the fixed text: ${message}`);
    process.exit(EXIT.failed);
  });
  const left = check(fixed);
  process.stdout.write(fixed.read(path));
  const notices = left.map(
    ({ span, severity, rule, message }) => `${locationText(span, cwd)} ${severity}[${rule}] ${message}`,
  );
  return conclude({ notices, failures: [] }, left, options);
}

/** The new text is written beside the file and then takes its place, so that the file is whole at every moment. */
function replaceFile({ path, before, after }: FixedFile): void {
  const target = realpathSync(path);
  const { mode, uid, gid } = statSync(target);
  const current = readFileSync(target, 'utf8');
  // Through a link, one file may be reached by two paths.
  if (current === after) return;
  if (current !== before) throw new Error('it changed while it was being checked');
  if ((mode & 0o222) === 0) throw new Error('it is read-only');

  const temporary = join(dirname(target), `.${basename(target)}.${process.pid}.tmp`);
  const descriptor = openSync(temporary, 'wx', 0o600);
  try {
    try {
      writeFileSync(descriptor, after);
      if (process.getuid?.() === 0) fchownSync(descriptor, uid, gid);
      fchmodSync(descriptor, mode);
      fsyncSync(descriptor);
    } finally {
      closeSync(descriptor);
    }
    renameSync(temporary, target);
  } finally {
    rmSync(temporary, { force: true });
  }
}
