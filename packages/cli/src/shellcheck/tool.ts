import { compareVersions } from '@salt-lint/core';
import { start } from './process.ts';

export interface Tool {
  readonly program: string;
  /** In full, since builds between two releases differ only in what follows the number. */
  readonly version: string;
}

/** The first with the `json1` format and `--norc`. */
const OLDEST_VERSION = '0.7.0';

/** The tool, or a clause that says why it cannot be used. `program` is undefined where `name` was not found. */
export async function tryProgram(program: string | undefined, name = 'ShellCheck'): Promise<Tool | string> {
  if (program === undefined) return `${name} is not installed`;
  const output = await start(program, ['--version'], '').output.catch(() => '');
  const [, version, build = ''] = /^version: v?(\d+(?:\.\d+)+)(\S*)/m.exec(output) ?? [];
  if (version === undefined) return `${program} does not answer as ShellCheck does`;
  if (compareVersions(version, OLDEST_VERSION) < 0) return `ShellCheck ${version} is older than ${OLDEST_VERSION}`;
  return { program, version: version + build };
}
