import type { Status } from '../../lsp/src/requests.ts';

/** A report of findings is no failure. Each command refuses the flags that are not its own, so `show` cannot have this. */
const NEVER_FAIL = '--fail-on=never';

export function commonFlags(python: string, configuration: string | undefined): string[] {
  return [
    '--no-color',
    ...(python ? [`--python=${python}`] : []),
    ...(configuration ? [`--config=${configuration}`] : []),
  ];
}

export function upgradeArguments(from: string, to: string): string[] {
  return ['upgrade', `--from=${from}`, `--to=${to}`, '--format=html', NEVER_FAIL];
}

export function coverageArguments(status: Status, scripts: readonly string[]): string[] {
  return ['coverage', ...releaseFlag(status), '--format=markdown', NEVER_FAIL, '--', ...scripts];
}

export function showArguments(status: Status, name: string): string[] {
  return ['show', ...releaseFlag(status), '--', name];
}

function releaseFlag({ source, releases }: Status): string[] {
  return source === 'default' ? [] : releases.map((release) => `--salt-version=${release}`);
}
