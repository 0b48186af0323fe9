import {
  count,
  nearestName,
  PLAN_KINDS,
  quoteId,
  SetupError,
  writePlan,
  type Fleet,
  type Forecast,
  type Outcome,
  type PlanKind,
} from '@salt-lint/core';
import { Option, type Command } from 'commander';
import { conclude, type ExitCode } from '../exit-code.ts';
import type { Style } from '../formats/finding-text.ts';
import type { HostView } from '../formats/ids/hosts.ts';
import { planJson, planText } from '../formats/ids/plan.ts';
import { chooseFormat, collect, type GlobalOptions } from '../options.ts';
import { partsOf } from '../reports.ts';
import { notify, print } from '../terminal.ts';

/** What `ids` and `upgrade` both take. */
export interface FleetOptions extends GlobalOptions {
  readonly inventory?: readonly string[];
  readonly plan?: PlanKind;
  readonly all?: boolean;
}

export function addFleetOptions(command: Command): Command {
  const plan = new Option(
    '--plan <kind>',
    'instead of the report, print a script that pins the IDs or migrates the keys',
  );
  return command
    .option('--inventory <path>', "the hosts' facts: a file, a folder of probe results, or - (repeatable)", collect)
    .addOption(plan.choices(PLAN_KINDS))
    .option('--all', 'list every host');
}

/** Writes a report: one text, or the parts of one that may be too long to hold. */
export type FleetFormatter<Result> = (result: Result, style: Style, view: HostView) => string | Iterable<string>;

export function printReport(report: string | Iterable<string>): void {
  for (const part of partsOf(report)) print(part);
}

/** A plan is no report, so only a failure shows in the exit code. */
export function printPlan(kind: PlanKind, fleet: Fleet, outcome: Outcome, options: GlobalOptions): ExitCode {
  const plan = writePlan(kind, fleet);
  print(chooseFormat(options, { text: planText, json: planJson })(plan));
  if (plan.leftOut.length > 0) {
    notify(`the plan leaves out ${count(plan.leftOut.length, 'host')}, and says why at its top`);
  }
  return conclude(outcome, [], options);
}

/** The hosts of this name or, failing that, with this ID or hostname. */
export function hostsCalled(name: string, { forecasts, unanswered }: Fleet): Forecast[] {
  const byName = forecasts.filter(({ host }) => host.name === name);
  const found =
    byName.length > 0
      ? byName
      : forecasts.filter(({ host, presentId }) => [presentId, host.hostname, host.fqdn].includes(name));
  if (found.length > 0) return found;
  const silent = unanswered.find((minion) => minion.name === name);
  if (silent) throw new SetupError(`the inventory has no facts on ${quoteId(name)}: ${silent.reason}`);
  const nearest = nearestName(
    name,
    forecasts.map(({ host }) => host.name),
  );
  throw new SetupError(
    `the inventory has no host ${quoteId(name)}${nearest === undefined ? '' : `; did you mean ${quoteId(nearest)}?`}`,
  );
}
