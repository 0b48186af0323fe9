// What the server answers beyond the protocol. The VS Code extension imports this file, so it imports nothing.

export const STATUS_REQUEST = 'saltLint/status';

export interface StatusParams {
  readonly uri: string;
}

export interface Status {
  /** What the file is checked against: one release, or the newest of each supported line. */
  readonly releases: string[];
  readonly source: 'setting' | 'configuration' | 'default';
  /** The absolute path of the `.salt-lint` that applies. */
  readonly configurationFile?: string;
  /** What the file is taken for. Absent when it is none of ours. */
  readonly kind?: string;
}

export const RELEASES_REQUEST = 'saltLint/releases';

/** All that are known, newest first. */
export interface Releases {
  readonly lines: string[];
  readonly releases: string[];
}
