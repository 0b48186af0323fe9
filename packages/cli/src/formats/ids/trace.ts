import { quoteId, traceStarts, type Forecast, type IdsResult, type TracedStart } from '@salt-lint/core';
import { printable } from '../../terminal.ts';
import { locationText, wrap, type Style } from '../finding-text.ts';
import { answerText, hostGroupsText, tableLines, type HostView, type Row } from './hosts.ts';

export function traceText({ findings, isUpgrade }: IdsResult, style: Style, { traced = [] }: HostView): string {
  return [
    ...traced.flatMap((forecast) => [
      headerText(forecast, style),
      ...traceStarts(forecast, isUpgrade).map((start) => startText(start, style)),
    ]),
    ...(findings.length === 0
      ? [`${style.colours.green('No findings')}.`]
      : hostGroupsText(findings, style, { all: true })),
  ].join('\n\n');
}

function headerText({ host }: Forecast, { colours, cwd }: Style): string {
  const known = host.currentId === null ? '' : `, running as ${quoteId(host.currentId)}`;
  return `${colours.bold(printable(`Host ${quoteId(host.name)}${known}`))} (${locationText(host.place(), cwd, false)})`;
}

function startText({ title, release, steps, answer }: TracedStart, { colours, width }: Style): string {
  const rows = steps.map(({ step, outcome }): Row => [step.replace(/^the /, ''), outcome]);
  return [
    colours.bold(title),
    colours.dim(`  ${wrap(`Since ${release.first}: ${release.news}.`, 2, 2, width)}`),
    ...tableLines([...rows, ['result', `${answerText(answer)} (${answer.reason})`]], width),
  ].join('\n');
}
