import { isHostFinding, type UpgradeResult } from '@salt-lint/core';
import type { Style } from '../finding-text.ts';
import type { HostView } from '../ids/hosts.ts';
import { anyFindingsJson, fleetJson } from '../ids/json.ts';
import { totalsOf } from '../ids/text.ts';
import { filesJson, findingsJson } from '../json.ts';
import { jsonLines } from '../json-rows.ts';

export function upgradeJson(result: UpgradeResult, { cwd }: Style, view: HostView): Iterable<string> {
  const { from, to, filesChecked, findings, fixed, existing, hosts } = result;
  const { verdict, causes, extensions, steps, betterTarget, notAnalysed } = result.summary();
  const listJson = hosts ? anyFindingsJson : findingsJson;
  const indexes = new Map(findings.map((finding, index) => [finding, index]));
  return jsonLines({
    from,
    to,
    verdict,
    betterTarget: betterTarget ?? null,
    causes: causes.map((cause) => ({ ...cause, findings: cause.findings.map((finding) => indexes.get(finding)) })),
    extensions,
    steps,
    notAnalysed: findingsJson(notAnalysed, cwd),
    files: filesJson(filesChecked, cwd),
    findings: listJson(findings, cwd),
    fixed: listJson(fixed, cwd),
    existing: listJson(existing, cwd),
    totals: hosts && totalsOf(hosts, [...findings, ...existing].filter(isHostFinding)),
    ...(hosts && fleetJson(hosts, cwd, view)),
  });
}
