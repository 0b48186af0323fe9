import { rank, type Finding, type Outcome } from '@salt-lint/core';
import type { GlobalOptions } from './options.ts';
import { notify } from './terminal.ts';

/** Findings are 2, because that is what CI jobs have learnt from the Python salt-lint. */
export const EXIT = { clean: 0, failed: 1, findings: 2 } as const;

export type ExitCode = (typeof EXIT)[keyof typeof EXIT];

/** How a command hands back its exit code. */
export type Finish = (code: ExitCode) => void;

/** Says what there is to say about the run, and gives its exit code. */
export function conclude(
  { notices, failures }: Pick<Outcome, 'notices' | 'failures'>,
  findings: readonly Pick<Finding, 'severity'>[],
  { failOn }: GlobalOptions,
): ExitCode {
  [...notices, ...failures].forEach(notify);
  if (failures.length > 0) return EXIT.failed;
  return failOn !== 'never' && findings.some(({ severity }) => rank(severity) >= rank(failOn))
    ? EXIT.findings
    : EXIT.clean;
}
