import { LintRun, type LintRequest, type LintResult } from '@salt-lint/core';

/** Core's lint, with ShellCheck if it is wanted and there is a script. */
export async function runChecks(request: LintRequest, shellcheck: boolean): Promise<LintResult> {
  const run = new LintRun(request);
  if (!shellcheck || run.shellCheckJobs().length === 0) return run.result();
  // Loaded late, so that a run with no script does not pay for Node's process and hash modules.
  const { runShellCheck } = await import('./shellcheck/index.ts');
  const { results, notices, failures } = await runShellCheck(run.shellCheckJobs(), request, run.runRules);
  const result = run.result(results);
  return { ...result, notices: [...result.notices, ...notices], failures: [...result.failures, ...failures] };
}
