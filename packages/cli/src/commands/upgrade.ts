import { coverage, selects, SetupError, upgrade, type Request, type UpgradeResult } from '@salt-lint/core';
import type { Command } from 'commander';
import { rulesFor, type CustomRuleOptions } from '../custom-rules.ts';
import { conclude, type ExitCode, type Finish } from '../exit-code.ts';
import { fixIfAsked, type FixOptions } from '../fixing.ts';
import { coverageReport, type CoverageReport } from '../formats/coverage/report.ts';
import type { Style } from '../formats/finding-text.ts';
import type { HostView } from '../formats/ids/hosts.ts';
import { upgradeHtml } from '../formats/upgrade/html.ts';
import { upgradeJson } from '../formats/upgrade/json.ts';
import { upgradeMarkdown } from '../formats/upgrade/markdown.ts';
import { upgradeText } from '../formats/upgrade/text.ts';
import { PATHS_HELP, requestFor, today } from '../options.ts';
import { fileProgress } from '../progress.ts';
import { planReports, redirectingFlag, withCiFormats, type Formatter } from '../reports.ts';
import { addFleetOptions, printPlan, type FleetOptions } from './fleet-options.ts';
import { inventoryFiles } from './inventory-files.ts';

interface UpgradeOptions extends FleetOptions, FixOptions, CustomRuleOptions {
  readonly gitignore: boolean;
  readonly from: string;
  readonly to: string;
}

type UpgradeFormatter = (
  result: UpgradeResult,
  style: Style,
  view: HostView,
  request: Request,
) => string | Iterable<string>;

export const UPGRADE_FORMATS: Readonly<Record<string, UpgradeFormatter>> = {
  text: upgradeText,
  json: upgradeJson,
  markdown: upgradeMarkdown,
  html: (result, style, view, request) => upgradeHtml(result, style, view, bundledCoverage(request, result.to)),
};

export function addUpgradeCommand(program: Command, finish: Finish): void {
  const upgradeCommand = program
    .command('upgrade')
    .description('report what breaks, changes or is fixed between two releases')
    .argument('[PATH...]', PATHS_HELP)
    .requiredOption('--from <release>', 'the release that you run')
    .requiredOption('--to <release>', 'the release that you are moving to');
  addFleetOptions(upgradeCommand).action(async (paths: string[], _, command: Command) => {
    finish(await runUpgrade(paths, command.optsWithGlobals<UpgradeOptions>()));
  });
}

async function runUpgrade(paths: readonly string[], options: UpgradeOptions): Promise<ExitCode> {
  const { from, to, plan, all = false } = options;
  const request = { ...requestFor(paths, options, await rulesFor(options)), gitignore: options.gitignore, from, to };
  refuseMisuse(request, options);
  const inventory = options.inventory?.flatMap(inventoryFiles);
  const formats = Object.entries(UPGRADE_FORMATS).map(([name, format]): [string, Formatter<UpgradeResult>] => [
    name,
    (result, style) => format(result, style, { all }, request),
  ]);
  const writeReports = planReports(request, options, {
    formats: withCiFormats(Object.fromEntries(formats), request, options),
    otherInputs: inventory?.map(({ path }) => path) ?? [],
  });
  const watched = { ...request, onProgress: fileProgress(request.cwd) };
  const { done, failures } = await fixIfAsked(request, (fileSystem) => upgrade({ ...watched, fileSystem }), options);
  if (done !== undefined) return done;

  const result = upgrade({ ...watched, inventory });
  const outcome = { ...result, failures: [...result.failures, ...failures] };
  if (plan !== undefined && result.hosts) return printPlan(plan, result.hosts.fleet, outcome, options);
  await writeReports(outcome);
  return conclude(outcome, result.findings, options);
}

function refuseMisuse({ selection, rules }: Request, options: UpgradeOptions): void {
  const { plan, all, inventory, diff } = options;
  const flag = redirectingFlag(options);
  if ((plan ?? all) && !inventory) throw new SetupError(`${plan ? '--plan' : '--all'} needs --inventory`);
  if (plan && flag) throw new SetupError(`--plan prints a script, so it takes no ${flag}`);
  if (diff && inventory) throw new SetupError('--diff prints a diff, so it takes no --inventory');
  const only = selection?.only ?? [];
  if (only.length > 0 && !rules.some((rule) => !rule.classic && only.some((selector) => selects(selector, rule)))) {
    throw new SetupError(`-t ${only.join()} selects only numbered rules, which have no part in an upgrade`);
  }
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
