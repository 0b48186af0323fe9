import { accessSync, appendFileSync, constants, mkdirSync, statSync, type Stats } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { SetupError } from '@salt-lint/core';
import { nodeFileSystem, toAbsolute } from './file-system.ts';
import { reasonOf } from './terminal.ts';
import { WriteFailure, writeWhole } from './whole-file.ts';

/** Where a report is to go. Making one checks all that can be known before the run. */
export class ReportFile {
  /** Absolute, with links followed. */
  readonly path: string;
  /** A device or a pipe, such as /dev/stderr, is written to and not replaced. */
  readonly isStream: boolean;

  constructor(private readonly written: string) {
    if (written === '') throw new SetupError('an empty argument is not a file to write a report to');
    const absolute = toAbsolute(written);
    const kind = nodeFileSystem.kind(absolute);
    if (kind === 'directory' || written.endsWith('/')) throw this.refusal('it is a folder');
    this.isStream = kind === 'other' || /^\/dev\/(?:std(?:out|err)|fd\/\d+)$/.test(absolute);
    this.path = this.isStream ? absolute : resolved(absolute);
    if (this.isStream) return;
    // `--output-file *.sls` would otherwise destroy the first of the files.
    if ([absolute, this.path].some(isNamedLikeInput)) {
      throw this.refusal('it is named like a file that salt-lint reads');
    }
    let folder = dirname(this.path);
    while (!nodeFileSystem.kind(folder) && dirname(folder) !== folder) folder = dirname(folder);
    if (nodeFileSystem.kind(folder) !== 'directory') throw this.refusal(`${basename(folder)} is not a folder`);
    this.attempt(() => {
      for (const path of kind ? [folder, this.path] : [folder]) accessSync(path, constants.W_OK);
    });
  }

  /** Refuses if it is one of these files, by whatever name, or a baseline. */
  spare(inputs: readonly string[]): void {
    const own = this.isStream ? undefined : statsOf(this.path);
    const isSame = (stats?: Stats): boolean => stats?.ino === own?.ino && stats?.dev === own?.dev;
    if (!own) return;
    if (inputs.some((path) => isSame(statsOf(path)))) throw this.refusal('this run reads it');
    if (holdsBaseline(this.path)) throw this.refusal('it is a baseline');
  }

  async write(parts: Iterable<string>, inputs: readonly string[]): Promise<void> {
    this.spare(inputs);
    if (this.isStream) {
      // The reader of a named pipe takes the first close for the end.
      const text = [...asLines(parts)].join('');
      this.attempt(() => {
        appendFileSync(this.path, text);
      });
      return;
    }
    this.attempt(() => mkdirSync(dirname(this.path), { recursive: true }));
    await writeWhole(this.path, asLines(parts)).catch((error: unknown) => {
      throw error instanceof WriteFailure ? this.refusal(error.message) : error;
    });
  }

  private attempt(access: () => unknown): void {
    try {
      access();
    } catch (error) {
      throw this.refusal(reasonOf(error));
    }
  }

  private refusal(reason: string): SetupError {
    return new SetupError(`cannot write the report to ${this.written}: ${reason}`);
  }
}

function* asLines(parts: Iterable<string>): Generator<string> {
  for (const part of parts) if (part !== '') yield `${part}\n`;
}

function isNamedLikeInput(path: string): boolean {
  return /\.(?:sls|jinja2?|j2|conf|map|sh|py|ya?ml|[cm]?js)$|^(?:\.salt-lint|master|minion|roster|cloud(?:\.pro(?:file|vider)s)?)$/i.test(
    basename(path),
  );
}

/** Any `.salt-lint` in the tree may name one, so it is known by its first key. */
function holdsBaseline(path: string): boolean {
  try {
    return /^\s*\{\s*"salt-lint-baseline"/.test(Buffer.from(nodeFileSystem.read(path).subarray(0, 100)).toString());
  } catch {
    return false;
  }
}

/** Follows links as far as the path exists. */
function resolved(path: string): string {
  const parent = dirname(path);
  if (nodeFileSystem.kind(path) || parent === path) return nodeFileSystem.realPath(path);
  return toAbsolute(join(resolved(parent), basename(path)));
}

function statsOf(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}
