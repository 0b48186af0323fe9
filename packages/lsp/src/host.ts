import type { FileSystem, Rule, ShellCheckComment, ShellCheckJob } from '@salt-lint/core';
import type { Settings } from './settings.ts';

/** All that the server needs of the machine that it runs on. Paths are absolute, with forward slashes. */
export interface Host {
  readonly version: string;
  readonly rules: readonly Rule[];
  readonly fileSystem: FileSystem;
  /** What `~` stands for in a setting. */
  readonly home: string;
  /** From the command line. The client's settings go before them. */
  readonly settings: Partial<Settings>;
  /** Differs whenever a file's content or a folder's list of entries may differ. */
  readonly stampOf: (path: string) => string;
  /** Makes users' text safe to show, since many editors run in a terminal. */
  readonly printable: (text: string) => string;
  readonly pageOf: (rule: string) => string;
  /** Rejects with a `SetupError` where ShellCheck is missing, refused or fails. */
  readonly shellCheck: (job: ShellCheckJob, options: ShellCheckOptions) => Promise<readonly ShellCheckComment[]>;
}

export interface ShellCheckOptions {
  /** The user's own choice, which goes before the job's: a name on PATH, or an absolute path. */
  readonly program?: string;
  readonly cwd: string;
  /** Folders that the program must not lie in. */
  readonly untrusted: readonly string[];
  readonly signal: AbortSignal;
}
