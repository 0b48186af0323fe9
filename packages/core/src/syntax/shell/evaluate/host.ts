export type Dialect = 'dash' | 'bash';

export interface HostFile {
  readonly kind: 'file' | 'directory' | 'other';
  /** Undefined where the content is not modelled. */
  readonly text?: string;
  readonly isLink?: boolean;
}

export interface CommandResult {
  readonly status: number;
  /** Undefined where the output is not modelled. */
  readonly output: string | undefined;
}

/** All that a script can learn about the machine. Each method answers undefined for what it does not model. */
export interface Host {
  /** The shell that `/bin/sh` is. Bash then runs in its POSIX mode. */
  readonly dialect: Dialect;
  readonly environment: Readonly<Record<string, string>>;
  file(path: string): HostFile | 'absent' | undefined;
  /** The names in a folder that a pattern could match. */
  list(directory: string, pattern: string): readonly string[] | undefined;
  hasCommand(name: string): boolean | undefined;
  run(name: string, args: readonly string[]): CommandResult | undefined;
}
