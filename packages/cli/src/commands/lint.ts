import { lint } from '@salt-lint/core';
import type { Command } from 'commander';
import { addBaselineOptions, baselineRequestFor, settleBaselines, type BaselineOptions } from '../baseline.ts';
import { addCustomRuleOptions, rulesFor, type CustomRuleOptions } from '../custom-rules.ts';
import { conclude, type ExitCode, type Finish } from '../exit-code.ts';
import { addFixOptions, fixIfAsked, type FixOptions } from '../fixing.ts';
import { runChecks } from '../run-checks.ts';
import { addInputOptions, inputFor, type InputOptions } from './lint-input.ts';
import { refuseLintOptions } from './lint-only.ts';
import { addOutputOptions, outputFor, type OutputOptions } from './lint-output.ts';

interface LintOptions extends FixOptions, InputOptions, OutputOptions, BaselineOptions, CustomRuleOptions {
  readonly shellcheck: boolean;
  readonly gitignore: boolean;
}

const OPTIONS = [addFixOptions, addOutputOptions, addBaselineOptions, addInputOptions, addCustomRuleOptions];

export function addLintCommand(program: Command, finish: Finish): void {
  for (const addOptions of OPTIONS) addOptions(program);
  program
    .option('--no-gitignore', 'also check the files that git ignores')
    .option('--no-shellcheck', 'do not run ShellCheck on bootstrap and deploy scripts')
    .hook('preSubcommand', refuseLintOptions)
    .action(async (paths: string[], options: LintOptions) => {
      finish(await runLint(paths, options));
    });
}

async function runLint(paths: readonly string[], options: LintOptions): Promise<ExitCode> {
  const input = inputFor(paths, options, await rulesFor(options));
  if (typeof input === 'number') return input;
  const request = {
    ...input.request,
    ...baselineRequestFor(options, input.request.pipedPath !== undefined),
    gitignore: options.gitignore,
  };
  const output = outputFor(request, options, input.format);
  const { done, failures } = fixIfAsked(request, (fileSystem) => lint({ ...request, fileSystem }).findings, options);
  if (done !== undefined) return done;
  const checked = await runChecks({ ...request, onProgress: output.onProgress }, options.shellcheck);
  const result = settleBaselines(checked, request, options);
  output.write(result);
  return conclude({ ...result, failures: [...result.failures, ...failures] }, result.findings, options);
}
