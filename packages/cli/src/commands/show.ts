import { show } from '@salt-lint/core';
import type { Command } from 'commander';
import { conclude, type Finish } from '../exit-code.ts';
import { showJson, showText } from '../formats/show.ts';
import { chooseFormat, requestFor, styleFor, type GlobalOptions } from '../options.ts';
import { print } from '../terminal.ts';

export function addShowCommand(program: Command, finish: Finish): void {
  program
    .command('show')
    .description("print a profile's or a mapped VM's effective settings, and where each comes from")
    .argument('<NAME>', 'a profile, or a host in a map')
    .argument('[PATH]', 'where to look', '.')
    .action((name: string, path: string, _, command: Command) => {
      const options = command.optsWithGlobals<GlobalOptions>();
      const format = chooseFormat(options, { text: showText, json: showJson });
      const result = show({ ...requestFor([path], options), name, saltVersion: options.saltVersion });
      print(format(result, styleFor(options)));
      finish(conclude(result, [], options));
    });
}
