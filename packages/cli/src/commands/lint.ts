import { lint, LintRun, type LintResult, type Request } from '@salt-lint/core';
import type { Command } from 'commander';
import { conclude, type Finish } from '../exit-code.ts';
import { addFixOptions, fixIfAsked, type FixOptions } from '../fixing.ts';
import { lintJson, lintText } from '../formats/lint.ts';
import { chooseFormat, PATHS_HELP, requestFor, styleFor } from '../options.ts';
import { print } from '../terminal.ts';

interface LintOptions extends FixOptions {
  readonly shellcheck: boolean;
}

export function addLintCommand(program: Command, finish: Finish): void {
  addFixOptions(program)
    .argument('[PATH...]', PATHS_HELP)
    .option('--no-shellcheck', 'do not run ShellCheck on bootstrap and deploy scripts')
    .action(async (paths: string[], options: LintOptions) => {
      const format = chooseFormat(options, { text: lintText, json: lintJson });
      const request = { ...requestFor(paths, options), saltVersion: options.saltVersion };
      const { done, failures } = fixIfAsked(
        request,
        (fileSystem) => lint({ ...request, fileSystem }).findings,
        options,
      );
      if (done !== undefined) {
        finish(done);
        return;
      }
      const run = new LintRun(request);
      const needsShellCheck = options.shellcheck && run.shellCheckJobs().length > 0;
      const result = needsShellCheck ? await withShellCheck(run, request) : run.result();
      print(format(result, styleFor(options)));
      finish(conclude({ ...result, failures: [...result.failures, ...failures] }, result.findings, options));
    });
}

async function withShellCheck(run: LintRun, request: Request): Promise<LintResult> {
  // Loaded late, so that a run with no script does not pay for Node's process and hash modules.
  const { runShellCheck } = await import('../shellcheck/index.ts');
  const { results, notices, failures } = await runShellCheck(run.shellCheckJobs(), request, run.runRules);
  const result = run.result(results);
  return { ...result, notices: [...result.notices, ...notices], failures: [...result.failures, ...failures] };
}
