import { count, isHostFinding, type Finding, type Severity, type UpgradeResult } from '@salt-lint/core';
import { briefText, findingText, nothingChecked, tally, type Style } from './finding-text.ts';
import { hostGroupsText, type HostView } from './host-text.ts';
import { anyFindingsJson, fleetJson } from './ids-json.ts';
import { everyHostText, totalsOf, totalsText } from './ids-text.ts';
import { filesJson, findingsJson } from './json.ts';
import { jsonLines } from './json-rows.ts';

export function upgradeText(result: UpgradeResult, style: Style, view: HostView): string {
  const { from, to, findings, fixed, existing, filesChecked, hosts } = result;
  if (filesChecked.length === 0 && findings.length === 0 && !hosts) return nothingChecked(result);
  const { bold, green } = style.colours;
  const section = (title: string, parts: readonly string[], gap: string): string[] =>
    parts.length === 0 ? [] : [`${bold(title)}${gap}${parts.join(gap)}`];
  const inFiles = (list: readonly Finding[]): Finding[] => list.filter((each) => !isHostFinding(each));
  const inHosts = (list: readonly Finding[]): string[] => hostGroupsText(list.filter(isHostFinding), style, view);
  const inFull = (severity: Severity): string[] => {
    const list = findings.filter((each) => each.severity === severity);
    return [...inFiles(list).map((each) => findingText(each, style)), ...inHosts(list)];
  };
  const inBrief = (list: readonly Finding[]): string[] => [
    ...inFiles(list).map((each) => briefText(each, style)),
    ...inHosts(list).map((group) => group.replace(/^/gm, '  ')),
  ];
  const hostFindings = [...findings, ...existing].filter(isHostFinding);
  const scope =
    count(filesChecked.length, 'file') + (hosts ? ` and ${count(hosts.fleet.forecasts.length, 'host')}` : '');
  const brings = findings.length === 0 ? green('nothing that breaks or changes') : tally(findings, style.colours);
  return [
    bold(`Moving from Salt ${from} to ${to}`),
    ...section('What breaks', inFull('error'), '\n\n'),
    ...section('What may break', inFull('warning'), '\n\n'),
    ...section('What changes', inFull('info'), '\n\n'),
    ...section('What the move fixes', inBrief(fixed), '\n'),
    ...section('What is wrong on both releases', inBrief(existing), '\n'),
    ...(hosts && view.all ? [everyHostText(hosts, style)] : []),
    ...(hosts ? [totalsText(hosts, hostFindings)] : []),
    `In ${scope} the move brings ${brings}. Fixed by it: ${fixed.length}. Already there: ${existing.length}.`,
  ].join('\n\n');
}

export function upgradeJson(result: UpgradeResult, { cwd }: Style, view: HostView): Iterable<string> {
  const { from, to, filesChecked, findings, fixed, existing, hosts } = result;
  const listJson = hosts ? anyFindingsJson : findingsJson;
  return jsonLines({
    from,
    to,
    files: filesJson(filesChecked, cwd),
    findings: listJson(findings, cwd),
    fixed: listJson(fixed, cwd),
    existing: listJson(existing, cwd),
    totals: hosts && totalsOf(hosts, [...findings, ...existing].filter(isHostFinding)),
    ...(hosts && fleetJson(hosts, cwd, view)),
  });
}
