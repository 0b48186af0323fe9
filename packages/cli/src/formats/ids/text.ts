import { count, type FleetReport, type Forecast, type HostFinding, type IdsResult } from '@salt-lint/core';
import { tally, type Style } from '../finding-text.ts';
import { answerText, hostGroupsText, hostsIn, nameText, tableLines, type HostView, type Row } from './hosts.ts';

export function idsText(result: IdsResult, style: Style, view: HostView): string {
  const { findings, fleet, targetFiles } = result;
  const lacksTree = targetFiles.length === 0 && fleet.moves().length > 0;
  return [
    style.colours.bold(titleOf(result)),
    ...hostGroupsText(findings, style, view),
    ...(view.all ? [everyHostText(result, style)] : []),
    [
      totalsText(result, findings),
      `${findings.length === 0 ? style.colours.green('No findings') : tally(findings, style.colours)}.${view.all ? '' : ' --all lists every ID, and --host NAME traces one.'}`,
      ...(lacksTree ? ['To see which states and pillars a new ID loses or gains, add the path of your tree.'] : []),
    ].join('\n'),
  ].join('\n\n');
}

function titleOf({ isUpgrade, from, to }: FleetReport): string {
  if (!isUpgrade) {
    return `Minion IDs on ${(to ?? from) === undefined ? "each host's own release" : `Salt ${to ?? from ?? ''}`}`;
  }
  return `Minion IDs, moving from ${from === undefined ? "each host's own release" : `Salt ${from}`} to ${to ?? ''}`;
}

export function everyHostText({ fleet, isUpgrade }: FleetReport, { colours, width }: Style): string {
  const rowOf = ({ host, before, after, rebuilt }: Forecast): Row => {
    const start = isUpgrade && answerText(before) !== answerText(after) ? `${answerText(before)} -> ` : '';
    const withoutCache =
      answerText(rebuilt) === answerText(after) ? '' : `; with the cache lost, ${answerText(rebuilt)}`;
    return [nameText(host.name), `${start}${answerText(after)} (${after.reason})${withoutCache}`];
  };
  return [colours.bold('Every host'), ...tableLines(fleet.forecasts.map(rowOf), width)].join('\n');
}

export interface Totals {
  readonly hosts: number;
  readonly needAttention: number;
  readonly changeOnUpgrade: number;
  readonly changeOnRestart: number;
  readonly changeOnRebuild: number;
  readonly doNotStart: number;
  readonly undecided: number;
  readonly unanswered: number;
  readonly malformed: number;
}

export function totalsOf({ fleet, problems }: FleetReport, findings: readonly HostFinding[]): Totals {
  const { forecasts, unanswered } = fleet;
  const changing = (occasion: string): number => fleet.moves().filter(({ move }) => move.occasion === occasion).length;
  const ending = (status: string): number => forecasts.filter(({ after }) => after.status === status).length;
  const malformed = new Set(problems.flatMap(({ host }) => host ?? [])).size;
  return {
    hosts: forecasts.length + unanswered.length + malformed,
    needAttention: hostsIn(findings).size + malformed,
    changeOnUpgrade: changing('upgrade'),
    changeOnRestart: changing('restart'),
    changeOnRebuild: changing('rebuild'),
    doNotStart: ending('crashes'),
    undecided: ending('undecided'),
    unanswered: unanswered.length,
    malformed,
  };
}

export function totalsText(report: FleetReport, findings: readonly HostFinding[]): string {
  const totals = totalsOf(report, findings);
  const counts = [
    ['new ID after the upgrade', totals.changeOnUpgrade],
    ['new ID after a restart', totals.changeOnRestart],
    ['new ID if the cache is lost', totals.changeOnRebuild],
    ['not starting', totals.doNotStart],
    ['undecided', totals.undecided],
    ['no answer', totals.unanswered],
    ['malformed', totals.malformed],
  ] as const;
  const parts = counts.flatMap(([label, amount]) => (amount === 0 ? [] : `${label}: ${amount}`));
  const attention = `${totals.needAttention || 'none'} ${totals.needAttention > 1 ? 'need' : 'needs'} attention`;
  return `Of ${count(totals.hosts, 'host')}, ${attention}${parts.length === 0 ? '' : ` (${parts.join(', ')})`}.`;
}
