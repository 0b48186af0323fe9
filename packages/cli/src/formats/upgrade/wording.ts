import {
  count,
  isHostFinding,
  joinWords,
  type Cause,
  type Finding,
  type Severity,
  type UpgradeResult,
} from '@salt-lint/core';
import { hostsIn } from '../ids/hosts.ts';

// What every form of the report says, as plain text that each must still make safe.

export const SECTIONS: readonly (readonly [Severity, string])[] = [
  ['error', 'What breaks'],
  ['warning', 'What may break'],
  ['info', 'What changes'],
];

export const HEADINGS = {
  extensions: 'Extensions to install',
  steps: 'Order of steps',
  fixed: 'What the move fixes',
  existing: 'What is wrong on both releases',
  notAnalysed: 'What could not be analysed',
};

export const VERDICTS = { blocked: 'Blocked', review: 'Needs review', clear: 'Clear' };

export function titleOf({ from, to }: UpgradeResult): string {
  return `Moving from Salt ${from} to ${to}`;
}

/** What follows the verdict's own word. */
export function verdictSentences(result: UpgradeResult): string[] {
  const { findings, filesChecked, hosts } = result;
  const { betterTarget, notAnalysed } = result.summary();
  const scope =
    count(filesChecked.length, 'file') + (hosts ? ` and ${count(hosts.fleet.forecasts.length, 'host')}` : '');
  const amounts = SECTIONS.map(([severity]) => findings.filter((finding) => finding.severity === severity).length);
  const unseen = new Set(notAnalysed.map(({ span }) => span.file)).size;
  return [
    `In ${scope}, the move brings ${amountsText(amounts) || 'nothing that breaks or changes'}.`,
    ...(unseen > 0 ? [`${count(unseen, 'file')} could not be analysed in full.`] : []),
    ...(betterTarget
      ? [
          `${betterTarget.release} is a better target: ${hosts ? 'in the files ' : ''}it brings ${amountsText([betterTarget.errors, betterTarget.warnings]) || 'no error or warning'}.`,
        ]
      : []),
  ];
}

export function causeSize({ findings }: Cause): string {
  const onHosts = findings.filter(isHostFinding);
  if (onHosts.length > 0) return count(hostsIn(onHosts).size, 'host');
  return `${count(findings.length, 'finding')} in ${count(new Set(findings.map(({ span }) => span.file)).size, 'file')}`;
}

export function extensionLines(result: UpgradeResult): string[] {
  const known = result.summary().extensions.map(({ name, findings }) => `${name}, for ${count(findings, 'finding')}`);
  const others = result.findings.filter(
    ({ topic, extension }) => extension === undefined && topic?.endsWith(' left Salt'),
  );
  if (others.length === 0) return known;
  return [
    ...known,
    `None is known for ${count(others.length, 'finding')}: copy those modules from an earlier release, or replace them`,
  ];
}

/** What is wrong on both releases, less what has a section of its own. */
export function alreadyWrong(result: UpgradeResult): Finding[] {
  const listed = new Set(result.summary().notAnalysed);
  return result.existing.filter((finding) => !listed.has(finding));
}

export function omissions({ hosts }: UpgradeResult): string[] {
  return hosts ? [] : ['Minion IDs: pass --inventory to learn which would change.'];
}

function amountsText(amounts: readonly number[]): string {
  return joinWords(
    ['error', 'warning', 'note'].flatMap((noun, index) => (amounts[index] ? count(amounts[index], noun) : [])),
  );
}
