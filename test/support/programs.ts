import { spawnSync } from 'node:child_process';

/** Whether to run the tests that need a program. Where `variable` is set they always run, and fail without it. */
export function hasProgram(name, variable) {
  return Boolean(process.env[variable]) || spawnSync(name, ['--version']).status === 0;
}
