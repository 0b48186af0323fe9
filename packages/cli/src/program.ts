import { SetupError, SEVERITIES } from '@salt-lint/core';
import { Command, CommanderError, Option } from 'commander';
import manifest from '../../../package.json' with { type: 'json' };
import { lintCommand, showCommand, upgradeCommand } from './commands/check.ts';
import { explainCommand, rulesCommand } from './commands/rules.ts';
import { EXIT, type ExitCode } from './exit-code.ts';
import { nodeFileSystem, toAbsolute } from './file-system.ts';
import { notify } from './terminal.ts';

const EXIT_CODES = `
Exit codes:
  0  nothing at or above --fail-on
  1  the run itself failed
  2  findings`;

export function runCommandLine(args: readonly string[]): ExitCode {
  let exitCode: ExitCode = EXIT.clean;
  try {
    createProgram((code) => (exitCode = code)).parse(args, { from: 'user' });
    return exitCode;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.clean : EXIT.failed;
    notify(
      error instanceof SetupError ? error.message : `unexpected failure, which is a bug in salt-lint: ${String(error)}`,
    );
    if (process.env.SALT_LINT_DEBUG && error instanceof Error) process.stderr.write(`${error.stack ?? ''}\n`);
    return EXIT.failed;
  }
}

function createProgram(finish: (code: ExitCode) => void): Command {
  const program = new Command('salt-lint')
    .description('Tells you what Salt will really do with your files, and what an upgrade would break.')
    .usage('[options] [PATH...]\n       salt-lint COMMAND ...')
    .argument('[PATH...]', 'files or folders to check (default: the working directory)')
    .option('--salt-version <release>', 'the release to check against, such as 3006.9, or a line such as 3006')
    .addOption(new Option('--python <major>', 'the interpreter, where a release ran on both').choices(['2', '3']))
    .addOption(new Option('--format <format>', 'the form of the report').choices(['text', 'json']).default('text'))
    .addOption(
      new Option('--fail-on <severity>', 'the mildest finding that fails the run')
        .choices([...SEVERITIES, 'never'])
        .default('warning'),
    )
    .option('-c, --config <file>', 'use this file instead of the nearest .salt-lint')
    .option('--color', 'use colour, even in a pipe')
    .option('--no-color', 'use no colour')
    .version(manifest.version, '--version', 'print the version')
    .helpOption('-h, --help', 'print this help')
    .configureHelp({ showGlobalOptions: true })
    .configureOutput({
      outputError: (message) => {
        notify(
          message
            .replace(/^error: /, '')
            .trim()
            .replace('\n', ' '),
        );
      },
    })
    .addHelpText('after', EXIT_CODES)
    .exitOverride()
    .hook('preSubcommand', (_, command) => {
      const name = command.name();
      if (nodeFileSystem.kind(toAbsolute(name)) === 'directory')
        notify(`running the ${name} command; to check the folder of that name, write ./${name}`);
    })
    .action((paths: string[], _, command: Command) => {
      finish(lintCommand(paths, command.opts()));
    });

  program
    .command('upgrade')
    .description('report what breaks, changes or is fixed between two releases')
    .argument('[PATH...]', 'files or folders to check (default: the working directory)')
    .requiredOption('--from <release>', 'the release that you run')
    .requiredOption('--to <release>', 'the release that you are moving to')
    .action((paths: string[], _, command: Command) => {
      finish(upgradeCommand(paths, command.optsWithGlobals()));
    });
  program
    .command('show')
    .description("print a profile's or a mapped VM's effective settings, and where each comes from")
    .argument('<NAME>', 'a profile, or a host in a map')
    .argument('[PATH]', 'where to look', '.')
    .action((name: string, path: string, _, command: Command) => {
      finish(showCommand(name, path, command.optsWithGlobals()));
    });
  program
    .command('explain')
    .description("print a rule's page")
    .argument('<RULE>', 'such as cloud/unknown-provider')
    .action((id: string, _, command: Command) => {
      finish(explainCommand(id, command.optsWithGlobals()));
    });
  program
    .command('rules')
    .description('list the rules')
    .action((_, command: Command) => {
      finish(rulesCommand(command.optsWithGlobals()));
    });
  return program;
}
