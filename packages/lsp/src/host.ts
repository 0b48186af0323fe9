import type { FileSystem, Rule } from '@salt-lint/core';

/** All that the server needs of the machine that it runs on. */
export interface Host {
  readonly version: string;
  readonly rules: readonly Rule[];
  readonly fileSystem: FileSystem;
  /** The folder that holds `ID.md` for each rule. */
  readonly rulePages: string;
}
