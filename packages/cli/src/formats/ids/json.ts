import {
  groupBy,
  isHostFinding,
  relative,
  remember,
  traceStarts,
  type Answer,
  type Consequence,
  type Finding,
  type FleetReport,
  type Forecast,
  type GrantChange,
  type IdsResult,
  type Impact,
} from '@salt-lint/core';
import type { Style } from '../finding-text.ts';
import type { HostView } from './hosts.ts';
import { totalsOf } from './text.ts';
import { filesJson, findingsJson, placeJson } from '../json.ts';
import { jsonLines, Rows } from '../json-rows.ts';

export function idsJson(result: IdsResult, { cwd }: Style, view: HostView): Iterable<string> {
  const { isUpgrade, from = null, to = null, targetFiles, findings } = result;
  return jsonLines({
    ...(isUpgrade ? { from, to } : { release: to ?? from }),
    files: filesJson(targetFiles, cwd),
    totals: totalsOf(result, findings),
    ...fleetJson(result, cwd, view),
    findings: anyFindingsJson(findings, cwd),
  });
}

/** Findings, with the names of the hosts that they concern. */
export function anyFindingsJson(findings: readonly Finding[], cwd: string): Rows<Finding> {
  const paths = new Map<string, string>();
  return new Rows(findings, (finding) => {
    if (!isHostFinding(finding)) return findingsJson([finding], cwd)[0] ?? {};
    const { rule, severity, span, message, help, hosts } = finding;
    const file = remember(paths, span.file.path, () => relative(cwd, span.file.path));
    const { line, column } = span.file.position(span.start);
    const endColumn = column + span.end - span.start;
    return {
      rule,
      severity,
      file,
      line,
      column,
      endLine: line,
      endColumn,
      message,
      help,
      hosts: hosts.map(({ name }) => name),
    };
  });
}

export function fleetJson(
  { fleet, isUpgrade, problems }: FleetReport,
  cwd: string,
  { traced }: HostView,
): Record<string, unknown> {
  const consequences = groupBy(fleet.consequences(), ({ forecast }) => forecast);
  const impacts = new Map<Impact, object>();
  const changeJson = ({ grant: { kind, name, target, path, line }, isCertain }: GrantChange): object => ({
    kind,
    name,
    certain: isCertain,
    target,
    file: relative(cwd, path),
    line,
  });
  const targetsJson = ({ move, from, to, impact }: Consequence): object => ({
    when: move.occasion,
    from,
    to,
    ...remember(impacts, impact, () => ({ lost: impact.lost.map(changeJson), gained: impact.gained.map(changeJson) })),
  });
  const hostJson = (forecast: Forecast): object =>
    Object.assign(isUpgrade ? upgradeJson(forecast) : releaseJson(forecast), {
      currentId: forecast.host.currentId ?? undefined,
      targets: consequences.get(forecast)?.map(targetsJson),
      trace:
        traced && traceStarts(forecast, isUpgrade).map(({ title, steps, answer }) => ({ title, steps, id: answer.id })),
    });
  return {
    hosts: new Rows(traced ?? fleet.forecasts, hostJson),
    unanswered: fleet.unanswered.map(({ name, reason }) => ({ name, reason })),
    problems: problems.map(({ span, host, message }) => ({ ...placeJson(span, cwd), host, message })),
  };
}

function releaseJson({ host, to, after, restarted, rebuilt }: Forecast): object {
  return {
    name: host.name,
    id: after.id,
    reason: after.reason,
    status: after.status,
    candidates: candidatesOf(after),
    release: to.label,
    afterRestart: restarted.id,
    afterCacheLost: rebuilt.id,
  };
}

function upgradeJson({ host, from, before, after, restarted, rebuilt }: Forecast): object {
  const isDecided = before.id !== null && after.id !== null && rebuilt.id !== null;
  const eachStart = (describe: (answer: Answer) => unknown): object => ({
    before: describe(before),
    afterCacheKept: describe(after),
    afterCacheLost: describe(rebuilt),
  });
  return {
    name: host.name,
    before: before.id,
    afterCacheKept: after.id,
    afterCacheLost: rebuilt.id,
    afterRestart: restarted.id,
    reason: rebuilt.id === after.id ? after.reason : `${after.reason}; with the cache lost, ${rebuilt.reason}`,
    release: from.label,
    starts: isDecided
      ? undefined
      : eachStart((answer) => ({ status: answer.status, candidates: candidatesOf(answer), reason: answer.reason })),
  };
}

function candidatesOf({ status, candidates }: Answer): Answer['candidates'] | undefined {
  return status === 'undecided' ? candidates : undefined;
}
