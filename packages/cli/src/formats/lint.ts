import { count, joinWords, type LintResult } from '@salt-lint/core';
import { findingText, nothingChecked, tally, type Style } from './finding-text.ts';
import { filesJson, findingsJson, toJson } from './json.ts';

export function lintText(result: LintResult, style: Style): string {
  const { findings, filesChecked, releases } = result;
  if (filesChecked.length === 0 && findings.length === 0) return nothingChecked(result);
  const scope = `in ${count(filesChecked.length, 'file')}, checked against Salt ${joinWords(releases)}`;
  const summary = findings.length === 0 ? style.colours.green('No findings') : tally(findings, style.colours);
  return [...findings.map((finding) => findingText(finding, style)), `${summary} ${scope}.`].join('\n\n');
}

export function lintJson({ releases, filesChecked, findings }: LintResult, { cwd }: Style): string {
  return toJson({ releases, files: filesJson(filesChecked, cwd), findings: findingsJson(findings, cwd) });
}
