import { idReport, probeScript, SetupError, type IdsResult } from '@salt-lint/core';
import type { Command } from 'commander';
import { conclude, EXIT, type ExitCode, type Finish } from '../exit-code.ts';
import { idsJson } from '../formats/ids/json.ts';
import { idsText } from '../formats/ids/text.ts';
import { traceText } from '../formats/ids/trace.ts';
import { chooseFormat, requestFor, styleFor } from '../options.ts';
import { notify, print } from '../terminal.ts';
import {
  addFleetOptions,
  hostsCalled,
  printPlan,
  printReport,
  type FleetFormatter,
  type FleetOptions,
} from './fleet-options.ts';
import { inventoryFiles } from './inventory-files.ts';

interface IdsOptions extends FleetOptions {
  readonly from?: string;
  readonly to?: string;
  readonly host?: string;
}

export function addIdsCommands(program: Command, finish: Finish): void {
  const ids = program
    .command('ids')
    .description("report each host's minion ID, or how an upgrade would change it")
    .argument('[PATH...]', 'top files and master configuration, to see what a new ID would lose and gain')
    .option('--from <release>', 'the release that you run, for hosts that do not give their own')
    .option('--to <release>', 'the release that you are moving to');
  addFleetOptions(ids)
    .option('--host <name>', 'trace one host step by step')
    .action((paths: string[], _, command: Command) => {
      finish(runIds(paths, command.optsWithGlobals<IdsOptions>()));
    });

  program
    .command('probe')
    .description('print the read-only script that collects an inventory')
    .action(() => {
      print(probeScript());
      finish(EXIT.clean);
    });
}

function runIds(paths: readonly string[], options: IdsOptions): ExitCode {
  const { inventory, saltVersion, from, to, host, plan, all = false } = options;
  if (!inventory) throw new SetupError('ids needs --inventory; `salt-lint probe` prints the script that collects one');
  if (saltVersion !== undefined && (from ?? to) !== undefined) {
    throw new SetupError('pass either --salt-version, or --from and --to');
  }
  if (from !== undefined && to === undefined) {
    throw new SetupError('--from needs --to; for one release, use --salt-version');
  }
  if (host !== undefined && plan !== undefined) throw new SetupError('pass either --host or --plan');
  const format = chooseFormat<FleetFormatter<IdsResult>>(options, {
    text: host === undefined ? idsText : traceText,
    json: idsJson,
  });

  const request = requestFor(paths, options);
  const result = idReport({
    ...request,
    paths: paths.length > 0 ? request.paths : [],
    inventory: inventory.flatMap(inventoryFiles),
    saltVersion,
    from,
    to,
  });
  if (paths.length > 0 && result.targetFiles.length === 0) {
    notify('found no top file and no master configuration in the paths');
  }
  if (plan !== undefined) return printPlan(plan, result.fleet, result, options);
  const shown = host === undefined ? result : narrowed(result, host);
  printReport(
    format(shown, styleFor(options), { all, traced: host === undefined ? undefined : hostsCalled(host, result.fleet) }),
  );
  return conclude(result, shown.findings, options);
}

function narrowed(result: IdsResult, name: string): IdsResult {
  // What is wrong with the host's own record says more than that there is no such host.
  const isMalformed = result.problems.some(({ host }) => host === name);
  if (isMalformed) throw new SetupError(result.failures.filter((failure) => failure.includes(name)).join('; '));
  const hosts = new Set<object>(hostsCalled(name, result.fleet).map(({ host }) => host));
  return { ...result, findings: result.findings.filter((finding) => finding.hosts.some((host) => hosts.has(host))) };
}
