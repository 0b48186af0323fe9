import { isHostFinding, type Cause, type Finding, type UpgradeResult } from '@salt-lint/core';
import { printable } from '../../terminal.ts';
import { briefText, findingText, nothingChecked, wrap, type Style } from '../finding-text.ts';
import { hostGroupsText, type HostView } from '../ids/hosts.ts';
import { everyHostText, totalsText } from '../ids/text.ts';
import {
  alreadyWrong,
  causeSize,
  extensionLines,
  HEADINGS,
  omissions,
  SECTIONS,
  titleOf,
  VERDICTS,
  verdictSentences,
} from './wording.ts';

const SHOWN_IN_FULL = 3;
const SHOWN_IN_BRIEF = 20;

export function upgradeText(result: UpgradeResult, style: Style, view: HostView): string {
  const { findings, existing, filesChecked, hosts } = result;
  if (filesChecked.length === 0 && findings.length === 0 && !hosts) return nothingChecked(result);
  const { bold, green, red, yellow, underline } = style.colours;
  const { verdict, causes, steps, notAnalysed } = result.summary();
  const section = (title: string, parts: readonly string[], gap = '\n'): string[] =>
    parts.length === 0 ? [] : [`${bold(underline(title))}${gap}${parts.join(gap)}`];
  const line = (lead: string, text: string): string => lead + wrap(text, lead.length, lead.length, style.width);
  const inBrief = (list: readonly Finding[]): string[] => [
    ...briefList(
      list.filter((each) => !isHostFinding(each)),
      style,
      view,
    ),
    ...hostGroupsText(list.filter(isHostFinding), style, view).map((group) => group.replace(/^/gm, '  ')),
  ];
  const word = { blocked: red, review: yellow, clear: green }[verdict](bold(`${VERDICTS[verdict]}.`));
  return [
    `${bold(titleOf(result))}\n${word} ${wrap(verdictSentences(result).join(' '), VERDICTS[verdict].length + 2, 0, style.width)}`,
    ...SECTIONS.flatMap(([severity, title]) =>
      section(
        title,
        causesText(
          causes.filter((cause) => cause.severity === severity),
          style,
          view,
        ),
        '\n\n',
      ),
    ),
    ...section(
      HEADINGS.extensions,
      extensionLines(result).map((text) => line('  ', text)),
    ),
    ...section(
      HEADINGS.steps,
      steps.flatMap(({ text, cautions }, index) => [
        line(`  ${index + 1}. `, text),
        ...cautions.map((caution) => line('     - ', caution)),
      ]),
    ),
    ...section(HEADINGS.fixed, inBrief(result.fixed)),
    ...section(HEADINGS.existing, inBrief(alreadyWrong(result))),
    ...section(HEADINGS.notAnalysed, [...inBrief(notAnalysed), ...omissions(result).map((text) => line('  ', text))]),
    ...(hosts && view.all ? [everyHostText(hosts, style)] : []),
    ...(hosts ? [totalsText(hosts, [...findings, ...existing].filter(isHostFinding))] : []),
  ].join('\n\n');
}

/** After one heading every cause needs its own, or it would read as part of the one before. */
function causesText(causes: readonly Cause[], style: Style, view: HostView): string[] {
  const isHeaded = causes.some(({ findings }) => findings.length > 1 || findings.every(isHostFinding));
  return causes.map((cause) => causeText(cause, isHeaded, style, view));
}

function causeText(cause: Cause, isHeaded: boolean, style: Style, view: HostView): string {
  const { title, findings } = cause;
  if (findings.every(isHostFinding)) return hostGroupsText(findings, style, view).join('\n\n');
  const inFull = findings.slice(0, SHOWN_IN_FULL).map((finding) => findingText(finding, style));
  const rest = briefList(findings.slice(SHOWN_IN_FULL), style, view);
  const heading = isHeaded ? [`${style.colours.bold(printable(title))} (${causeSize(cause)})`] : [];
  return [...heading, ...inFull, ...(rest.length > 0 ? [rest.join('\n')] : [])].join('\n\n');
}

function briefList(findings: readonly Finding[], style: Style, { all }: HostView): string[] {
  const shown = all ? findings : findings.slice(0, SHOWN_IN_BRIEF);
  const more = findings.length - shown.length;
  return [
    ...shown.map((finding) => briefText(finding, style)),
    ...(more > 0 ? [style.colours.dim(`  and ${more} more; --all lists them`)] : []),
  ];
}
