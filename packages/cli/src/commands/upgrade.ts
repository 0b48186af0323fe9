import { SetupError, upgrade } from '@salt-lint/core';
import type { Command } from 'commander';
import { conclude, type Finish } from '../exit-code.ts';
import { upgradeJson, upgradeText } from '../formats/upgrade.ts';
import { chooseFormat, PATHS_HELP, requestFor, styleFor, type GlobalOptions } from '../options.ts';
import { print } from '../terminal.ts';

interface UpgradeOptions extends GlobalOptions {
  readonly from: string;
  readonly to: string;
}

export function addUpgradeCommand(program: Command, finish: Finish): void {
  program
    .command('upgrade')
    .description('report what breaks, changes or is fixed between two releases')
    .argument('[PATH...]', PATHS_HELP)
    .requiredOption('--from <release>', 'the release that you run')
    .requiredOption('--to <release>', 'the release that you are moving to')
    .action((paths: string[], _, command: Command) => {
      const options = command.optsWithGlobals<UpgradeOptions>();
      if (options.saltVersion !== undefined) {
        throw new SetupError('upgrade takes its releases from --from and --to, not from --salt-version');
      }
      const format = chooseFormat(options, { text: upgradeText, json: upgradeJson });
      const result = upgrade({ ...requestFor(paths, options), from: options.from, to: options.to });
      print(format(result, styleFor(options)));
      finish(conclude(result, result.findings, options));
    });
}
