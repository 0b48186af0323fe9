import type { Value } from '../syntax/yaml/value.ts';

export type ShellCheckSetting = undefined;

/** Reads `shellcheck` in `.salt-lint`. */
export const readShellCheckSetting: (value: Value | undefined) => ShellCheckSetting = () => undefined;
