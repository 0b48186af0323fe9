import { count, type Finding, type Severity, type UpgradeResult } from '@salt-lint/core';
import { briefText, findingText, nothingChecked, tally, type Style } from './finding-text.ts';
import { filesJson, findingsJson, toJson } from './json.ts';

export function upgradeText(result: UpgradeResult, style: Style): string {
  const { from, to, findings, fixed, existing, filesChecked } = result;
  if (filesChecked.length === 0 && findings.length === 0) return nothingChecked(result);
  const { bold, green } = style.colours;
  const section = (title: string, parts: readonly string[], gap: string): string[] =>
    parts.length === 0 ? [] : [`${bold(title)}${gap}${parts.join(gap)}`];
  const inFull = (severity: Severity): string[] =>
    findings.filter((each) => each.severity === severity).map((each) => findingText(each, style));
  const inBrief = (list: readonly Finding[]): string[] => list.map((each) => briefText(each, style));
  const brings = findings.length === 0 ? green('nothing that breaks or changes') : tally(findings, style.colours);
  return [
    bold(`Moving from Salt ${from} to ${to}`),
    ...section('What breaks', inFull('error'), '\n\n'),
    ...section('What may break', inFull('warning'), '\n\n'),
    ...section('What changes', inFull('info'), '\n\n'),
    ...section('What the move fixes', inBrief(fixed), '\n'),
    ...section('What is wrong on both releases', inBrief(existing), '\n'),
    `In ${count(filesChecked.length, 'file')} the move brings ${brings}. Fixed by it: ${fixed.length}. Already there: ${existing.length}.`,
  ].join('\n\n');
}

export function upgradeJson(
  { from, to, filesChecked, findings, fixed, existing }: UpgradeResult,
  { cwd }: Style,
): string {
  return toJson({
    from,
    to,
    files: filesJson(filesChecked, cwd),
    findings: findingsJson(findings, cwd),
    fixed: findingsJson(fixed, cwd),
    existing: findingsJson(existing, cwd),
  });
}
