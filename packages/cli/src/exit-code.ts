/** Findings are 2, because that is what CI jobs have learnt from the Python salt-lint. */
export const EXIT = { clean: 0, failed: 1, findings: 2 } as const;

export type ExitCode = (typeof EXIT)[keyof typeof EXIT];
