import { LintRun, type LintRequest, type LintResult, type Parcel } from '@salt-lint/core';

/** Starts a share of a run elsewhere, and gives the function that waits for it. */
export type ShareWork = (run: LintRun, request: LintRequest) => Promise<() => Promise<Parcel | undefined>>;

/** Core's lint, with ShellCheck if it is wanted and there is a script. */
export async function runChecks(request: LintRequest, shellcheck: boolean, share?: ShareWork): Promise<LintResult> {
  const run = new LintRun(request);
  const awaitShare = await share?.(run, request);
  // Loaded late, so that a run with no script does not pay for Node's process and hash modules.
  const scripts =
    shellcheck && run.shellCheckJobs().length > 0
      ? await (await import('./shellcheck/index.ts')).runShellCheck(run.shellCheckJobs(), request, run.runRules)
      : undefined;
  run.runRules();
  const result = run.result(scripts?.results, await awaitShare?.());
  const { notices = [], failures = [] } = scripts ?? {};
  return { ...result, notices: [...result.notices, ...notices], failures: [...result.failures, ...failures] };
}
