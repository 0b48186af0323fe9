import { lint, LintRun, type LintResult, type Request } from '@salt-lint/core';
import type { Command } from 'commander';
import { addBaselineOptions, baselineFor, type BaselineOptions } from '../baseline.ts';
import { addCustomRuleOptions, rulesFor, type CustomRuleOptions } from '../custom-rules.ts';
import { conclude, type ExitCode, type Finish } from '../exit-code.ts';
import { addFixOptions, fixIfAsked, type FixOptions } from '../fixing.ts';
import { addInputOptions, inputFor, type InputOptions } from './lint-input.ts';
import { addOutputOptions, outputFor, type OutputOptions } from './lint-output.ts';

interface LintOptions extends FixOptions, InputOptions, OutputOptions, BaselineOptions, CustomRuleOptions {
  readonly shellcheck: boolean;
}

const OPTIONS = [addFixOptions, addOutputOptions, addBaselineOptions, addInputOptions, addCustomRuleOptions];

export function addLintCommand(program: Command, finish: Finish): void {
  for (const addOptions of OPTIONS) addOptions(program);
  program
    .option('--no-shellcheck', 'do not run ShellCheck on bootstrap and deploy scripts')
    .action(async (paths: string[], options: LintOptions) => {
      finish(await runLint(paths, options));
    });
}

async function runLint(paths: readonly string[], options: LintOptions): Promise<ExitCode> {
  const input = inputFor(paths, options, await rulesFor(options));
  if (typeof input === 'number') return input;
  const { request } = input;
  const output = outputFor(request, options, input.format);
  const baseline = baselineFor(request, options);
  const { done, failures } = fixIfAsked(request, (fileSystem) => lint({ ...request, fileSystem }).findings, options);
  if (done !== undefined) return done;
  const run = new LintRun({ ...request, onProgress: output.onProgress });
  const needsShellCheck = options.shellcheck && run.shellCheckJobs().length > 0;
  const result = baseline(needsShellCheck ? await withShellCheck(run, request) : run.result());
  output.write(result);
  return conclude({ ...result, failures: [...result.failures, ...failures] }, result.findings, options);
}

async function withShellCheck(run: LintRun, request: Request): Promise<LintResult> {
  // Loaded late, so that a run with no script does not pay for Node's process and hash modules.
  const { runShellCheck } = await import('../shellcheck/index.ts');
  const { results, notices, failures } = await runShellCheck(run.shellCheckJobs(), request, run.runRules);
  const result = run.result(results);
  return { ...result, notices: [...result.notices, ...notices], failures: [...result.failures, ...failures] };
}
