import { coverage, SetupError, upgrade, type Request, type UpgradeResult } from '@salt-lint/core';
import type { Command } from 'commander';
import { conclude, type ExitCode, type Finish } from '../exit-code.ts';
import { fixIfAsked, type FixOptions } from '../fixing.ts';
import { coverageReport, type CoverageReport } from '../formats/coverage/report.ts';
import { upgradeHtml } from '../formats/upgrade/html.ts';
import { upgradeJson } from '../formats/upgrade/json.ts';
import { upgradeMarkdown } from '../formats/upgrade/markdown.ts';
import { upgradeText } from '../formats/upgrade/text.ts';
import { chooseFormat, PATHS_HELP, requestFor, styleFor, today } from '../options.ts';
import { addFleetOptions, printPlan, printReport, type FleetFormatter, type FleetOptions } from './fleet-options.ts';
import { inventoryFiles } from './inventory-files.ts';

interface UpgradeOptions extends FleetOptions, FixOptions {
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
    finish(runUpgrade(paths, command.optsWithGlobals<UpgradeOptions>()));
  });
}

function runUpgrade(paths: readonly string[], options: UpgradeOptions): ExitCode {
  const { from, to, plan, all = false } = options;
  if (options.saltVersion !== undefined) {
    throw new SetupError('upgrade takes its releases from --from and --to, not from --salt-version');
  }
  if (plan !== undefined && !options.inventory) throw new SetupError('--plan needs --inventory');
  const request = { ...requestFor(paths, options), from, to };
  const format = chooseFormat<FleetFormatter<UpgradeResult>>(options, {
    text: upgradeText,
    json: upgradeJson,
    markdown: upgradeMarkdown,
    html: (result, style, view) => upgradeHtml(result, style, view, bundledCoverage(request, to)),
  });
  const inventory = options.inventory?.flatMap(inventoryFiles);
  const { done, failures } = fixIfAsked(request, (fileSystem) => upgrade({ ...request, fileSystem }).findings, options);
  if (done !== undefined) return done;

  const result = upgrade({ ...request, inventory });
  const outcome = { ...result, failures: [...result.failures, ...failures] };
  if (plan !== undefined && result.hosts) return printPlan(plan, result.hosts.fleet, outcome, options);
  printReport(format(result, styleFor(options), { all }));
  return conclude(outcome, result.findings, options);
}

/** Undefined for a release of whose bootstrap script nothing is known. */
function bundledCoverage(request: Request, saltVersion: string): CoverageReport | undefined {
  try {
    return coverageReport(coverage({ ...request, saltVersion, platforms: [], requests: [], today: today() }));
  } catch (error) {
    if (error instanceof SetupError) return undefined;
    throw error;
  }
}
