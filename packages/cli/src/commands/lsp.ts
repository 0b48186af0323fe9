import { SetupError } from '@salt-lint/core';
import type { Command } from 'commander';
import type { HostOptions } from '../editor-host.ts';

export function addLspCommand(program: Command): void {
  program
    .command('lsp')
    .description('run the language server, for an editor')
    .option('--stdio', 'talk over standard input and output (the default)')
    .option('--node-ipc', "talk over Node's channel to the parent process")
    // The protocol's library reads this one from the arguments by itself.
    .option('--clientProcessId <pid>', 'end when this process has ended')
    .action(async ({ nodeIpc }: { nodeIpc?: boolean }) => {
      if (nodeIpc && !process.send) throw new SetupError('--node-ipc needs a parent process that opened a channel');
      const { connectOverIpc, connectOverStreams, serve } = await import('@salt-lint/lsp');
      const { editorHost } = await import('../editor-host.ts');
      const connection = nodeIpc ? connectOverIpc(process) : connectOverStreams(process.stdin, process.stdout);
      const stop = serve(connection, editorHost(program.version() ?? '', program.opts<HostOptions>()));
      // However the server ends, no ShellCheck may outlive it.
      process.on('exit', stop);
    });
}
