import { SetupError, upgrade, type UpgradeResult } from '@salt-lint/core';
import type { Command } from 'commander';
import { conclude, type Finish } from '../exit-code.ts';
import { upgradeJson, upgradeText } from '../formats/upgrade.ts';
import { chooseFormat, PATHS_HELP, requestFor, styleFor } from '../options.ts';
import { addFleetOptions, printPlan, printReport, type FleetFormatter, type FleetOptions } from './fleet-options.ts';
import { inventoryFiles } from './inventory-files.ts';

interface UpgradeOptions extends FleetOptions {
  readonly from: string;
  readonly to: string;
}

export function addUpgradeCommand(program: Command, finish: Finish): void {
  const upgradeCommand = program
    .command('upgrade')
    .description('report what breaks, changes or is fixed between two releases')
    .argument('[PATH...]', PATHS_HELP)
    .requiredOption('--from <release>', 'the release that you run')
    .requiredOption('--to <release>', 'the release that you are moving to');
  addFleetOptions(upgradeCommand).action((paths: string[], _, command: Command) => {
    const options = command.optsWithGlobals<UpgradeOptions>();
    if (options.saltVersion !== undefined) {
      throw new SetupError('upgrade takes its releases from --from and --to, not from --salt-version');
    }
    const { from, to, plan, all = false } = options;
    if (plan !== undefined && !options.inventory) throw new SetupError('--plan needs --inventory');
    const format = chooseFormat<FleetFormatter<UpgradeResult>>(options, { text: upgradeText, json: upgradeJson });
    const result = upgrade({
      ...requestFor(paths, options),
      from,
      to,
      inventory: options.inventory?.flatMap(inventoryFiles),
    });
    if (plan !== undefined && result.hosts) {
      finish(printPlan(plan, result.hosts.fleet, result, options));
      return;
    }
    printReport(format(result, styleFor(options), { all }));
    finish(conclude(result, result.findings, options));
  });
}
