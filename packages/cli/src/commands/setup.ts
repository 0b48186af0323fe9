import { Argument, type Command } from 'commander';
import type { InitOptions } from '../init/index.ts';
import { print } from '../terminal.ts';

export function addSetupCommands(program: Command): void {
  program
    .command('init')
    .description('write a commented .salt-lint, with the release that the tree installs')
    .argument('[FOLDER]', 'the top of the tree', '.')
    .option('--print', 'print it instead of writing it')
    .action(async (folder: string, _, command: Command) => {
      const { init } = await import('../init/index.ts');
      await init(folder, command.optsWithGlobals<InitOptions>());
    });
  program
    .command('completion')
    .description("print the script that completes salt-lint's arguments in a shell")
    .addArgument(new Argument('<SHELL>', 'the shell').choices(['bash', 'zsh', 'fish']))
    .action(async (shell: 'bash' | 'zsh' | 'fish') => {
      const { completionScript } = await import('../completion/index.ts');
      print(completionScript(shell, program));
    });
}
