import { lint, nearestName, SetupError } from '@salt-lint/core';
import type { Command } from 'commander';
import { addBaselineOptions, baselineRequestFor, settleBaselines, type BaselineOptions } from '../baseline.ts';
import { addCustomRuleOptions, rulesFor, type CustomRuleOptions } from '../custom-rules.ts';
import { conclude, type ExitCode, type Finish } from '../exit-code.ts';
import { nodeFileSystem, toAbsolute } from '../file-system.ts';
import { addFixOptions, fixIfAsked, type FixOptions } from '../fixing.ts';
import { FILES_GROUP, RULES_GROUP } from '../options.ts';
import { runChecks } from '../run-checks.ts';
import { shareWork } from '../second-thread.ts';
import { addInputOptions, inputFor, type InputOptions } from './lint-input.ts';
import { addOutputOptions, outputFor } from './lint-output.ts';

interface LintOptions extends FixOptions, InputOptions, BaselineOptions, CustomRuleOptions {
  readonly shellcheck: boolean;
  readonly gitignore: boolean;
}

const OPTIONS = [addFixOptions, addOutputOptions, addBaselineOptions, addInputOptions, addCustomRuleOptions];

export function addLintCommand(program: Command, finish: Finish): void {
  for (const addOptions of OPTIONS) addOptions(program);
  program
    .optionsGroup(FILES_GROUP)
    .option('--no-gitignore', 'also check the files that git ignores')
    .optionsGroup(RULES_GROUP)
    .option('--no-shellcheck', 'do not run ShellCheck on scripts')
    .action(async (paths: string[], options: LintOptions) => {
      refuseMistypedCommand(paths[0], program);
      finish(await runLint(paths, options));
    });
}

function refuseMistypedCommand(word: string | undefined, program: Command): void {
  if (word === undefined || !/^[a-z]+$/.test(word) || nodeFileSystem.kind(toAbsolute(word))) return;
  const commands = program.commands.map((command) => command.name());
  const meant = word === 'help' || word === 'version' ? `--${word}` : nearestName(word, commands);
  if (meant === undefined) return;
  throw new SetupError(`${word}: no such file, folder or command; did you mean \`salt-lint ${meant}\`?`);
}

async function runLint(paths: readonly string[], options: LintOptions): Promise<ExitCode> {
  const input = inputFor(paths, options, await rulesFor(options));
  if (typeof input === 'number') return input;
  const request = {
    ...input.request,
    ...baselineRequestFor(options, input.request.pipedPath !== undefined),
    gitignore: options.gitignore,
  };
  const output = outputFor(request, { ...options, verbose: input.verbose }, input.format);
  const watched = { ...request, onProgress: output.onProgress };
  const { done, failures } = await fixIfAsked(request, (fileSystem) => lint({ ...watched, fileSystem }), options);
  if (done !== undefined) return done;
  const checked = await runChecks(watched, options.shellcheck, shareWork);
  const result = await settleBaselines({ ...checked, failures: [...checked.failures, ...failures] }, request, options);
  await output.write(result);
  return conclude(result, result.findings, options);
}
