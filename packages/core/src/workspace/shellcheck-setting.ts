import type { Value } from '../syntax/yaml/value.ts';
import { quote } from '../wording/phrases.ts';
import { Mistake, textOf } from './configuration-values.ts';
import { basename } from './paths.ts';

/** False turns ShellCheck off. A string is its name on PATH, or its absolute path. */
export type ShellCheckSetting = string | false | undefined;

const PROGRAM_NAME = /^shellcheck(?:[-_.]?v?\d[\d.]*)?(?:\.exe)?$/;
const ABSOLUTE = /^(?:\/(?!\/)|[A-Za-z]:\/)/;

/** Reads `shellcheck` in `.salt-lint`. That file comes with the checked tree, so it may not choose just any program. */
export function readShellCheckSetting(value: Value | undefined): ShellCheckSetting {
  if (!value) return undefined;
  if (value.kind === 'boolean') return value.value ? undefined : false;
  const program = textOf(value, 'shellcheck').replaceAll('\\', '/');
  if (!PROGRAM_NAME.test(basename(program))) {
    throw new Mistake(
      value.span,
      `shellcheck must be true, false or a program named shellcheck or shellcheck-VERSION, but is ${quote(program)}`,
    );
  }
  if (program.includes('/') && !ABSOLUTE.test(program)) {
    throw new Mistake(
      value.span,
      'shellcheck must be a name on PATH or an absolute path, because salt-lint runs nothing from the tree that it checks',
    );
  }
  return program;
}
