import { SetupError } from '@salt-lint/core';
import { Argument, type Command } from 'commander';
import type { InitOptions } from '../init/index.ts';
import { print } from '../terminal.ts';

/** They ask for nothing that these commands would do otherwise, so an alias may carry them. */
const HARMLESS_OPTIONS = ['color', 'shellcheck'];

export function addSetupCommands(program: Command): void {
  program
    .command('init')
    .description('write a commented .salt-lint, with the release that the tree installs')
    .argument('[FOLDER]', 'the top of the tree', '.')
    .option('--print', 'print it instead of writing it')
    .action(async (folder: string, _, command: Command) => {
      refuseRootOptions(program, command, ['saltVersion', 'python']);
      const { init } = await import('../init/index.ts');
      init(folder, command.optsWithGlobals<InitOptions>());
    });
  program
    .command('completion')
    .description("print the script that completes salt-lint's arguments in a shell")
    .addArgument(new Argument('<SHELL>', 'the shell').choices(['bash', 'zsh', 'fish']))
    .action(async (shell: 'bash' | 'zsh' | 'fish', _, command: Command) => {
      refuseRootOptions(program, command, []);
      const { completionScript } = await import('../completion/index.ts');
      print(completionScript(shell, program));
    });
}

function refuseRootOptions(program: Command, command: Command, taken: readonly string[]): void {
  const stray = program.options.find((option) => {
    const name = option.attributeName();
    return program.getOptionValueSource(name) === 'cli' && ![...taken, ...HARMLESS_OPTIONS].includes(name);
  });
  if (stray) throw new SetupError(`${command.name()} takes no ${stray.long ?? stray.short ?? ''}`);
}
