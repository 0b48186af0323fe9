import { SetupError } from '@salt-lint/core';
import { Command, CommanderError } from 'commander';
import manifest from '../../../package.json' with { type: 'json' };
import { withFullFlags } from './classic-options.ts';
import { addCoverageCommand } from './commands/coverage.ts';
import { addIdsCommands } from './commands/ids.ts';
import { addLintCommand } from './commands/lint.ts';
import { addLspCommand } from './commands/lsp.ts';
import { addRulesCommands } from './commands/rules.ts';
import { addSetupCommands } from './commands/setup.ts';
import { addShowCommand } from './commands/show.ts';
import { addUpgradeCommand } from './commands/upgrade.ts';
import { EXIT, type ExitCode, type Finish } from './exit-code.ts';
import { nodeFileSystem, toAbsolute } from './file-system.ts';
import { addGlobalOptions } from './options.ts';
import { limitSharedFlags } from './shared-flags.ts';
import { notify, printAsItIs, printToStderr } from './terminal.ts';

const COMMANDS = [
  addLintCommand,
  addUpgradeCommand,
  addIdsCommands,
  addCoverageCommand,
  addShowCommand,
  addRulesCommands,
  addSetupCommands,
  addLspCommand,
];

const EXIT_CODES = `
Exit codes:
  0  nothing at or above --fail-on
  1  the run itself failed
  2  findings

\`salt-lint COMMAND --help\` lists the flags and formats of a command.`;

export async function runCommandLine(args: readonly string[]): Promise<ExitCode> {
  let exitCode: ExitCode = EXIT.clean;
  try {
    const program = createProgram((code) => (exitCode = code));
    await program.parseAsync(withFullFlags(args, program), { from: 'user' });
    return exitCode;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.clean : EXIT.failed;
    notify(
      error instanceof SetupError ? error.message : `unexpected failure, which is a bug in salt-lint: ${String(error)}`,
    );
    if (process.env.SALT_LINT_DEBUG && error instanceof Error) printToStderr(`${error.stack ?? ''}\n`);
    return EXIT.failed;
  }
}

function createProgram(finish: Finish): Command {
  const program = new Command('salt-lint')
    .description('Tells you what Salt will really do with your files, and what an upgrade would break.')
    .usage('[options] [PATH...]\n       salt-lint COMMAND ...')
    .version(`salt-lint ${manifest.version}`, '--version', 'print the version')
    .helpOption('-h, --help', 'print this help')
    .configureOutput({ writeOut: printAsItIs, writeErr: printToStderr, outputError: notifyOfUsage })
    .addHelpText('after', EXIT_CODES)
    .exitOverride()
    .hook('preSubcommand', (_, command) => {
      notifyOfNamesake(command.name());
    });
  addGlobalOptions(program);
  for (const addCommand of COMMANDS) addCommand(program, finish);
  limitSharedFlags(program);
  return program;
}

function notifyOfUsage(message: string): void {
  const withoutLabel = message.replace(/^error: /, '');
  notify(withoutLabel.trim().replace('\n', ' '));
}

function notifyOfNamesake(command: string): void {
  if (nodeFileSystem.kind(toAbsolute(command)) !== 'directory') return;
  notify(`running the ${command} command; to check the folder of that name, write ./${command}`);
}
