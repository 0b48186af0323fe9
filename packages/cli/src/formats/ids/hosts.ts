import { count, groupBy, quoteId, rank, type Answer, type Forecast, type HostFinding } from '@salt-lint/core';
import { printable } from '../../terminal.ts';
import { paintSeverity, wrap, type Style } from '../finding-text.ts';

export interface HostView {
  /** List every host, however long that gets. */
  readonly all: boolean;
  /** Show only these, step by step. */
  readonly traced?: readonly Forecast[];
}

const MAX_LINES_IN_GROUP = 20;
const MAX_NAME_COLUMN = 32;

/** One paragraph for each cause, by severity, then by rule, and then the most common first. */
export function hostGroupsText(
  findings: readonly HostFinding[],
  { colours, width }: Style,
  { all }: HostView,
): string[] {
  const groups = [...groupBy(findings, ({ heading }) => heading).values()].flatMap((alike) => [
    ...groupBy(alike, ({ severity }) => severity).values(),
  ]);
  groups.sort(
    (left, right) =>
      rank(right[0].severity) - rank(left[0].severity) ||
      left[0].rule.localeCompare(right[0].rule) ||
      right.length - left.length,
  );
  return groups.map((group) => {
    const [{ rule, severity, heading, help }] = group;
    const label = `${severity}[${rule}]`;
    const title = `${heading} (${count(hostsIn(group).size, 'host')})`;
    const shown = all ? group : group.slice(0, MAX_LINES_IN_GROUP);
    const rows = shown.map(({ hosts: [host, other], detail }): Row =>
      host && !other ? [nameText(host.name), detail] : ['', detail],
    );
    return [
      `${colours.bold(paintSeverity(colours, severity, label))} ${colours.bold(wrap(title, label.length + 1, 2, width))}`,
      ...tableLines(rows, width),
      ...(shown.length < group.length
        ? [colours.dim(`  and ${group.length - shown.length} more; --all lists them`)]
        : []),
      ...(help === undefined ? [] : [`  ${colours.dim('=')} ${colours.bold('help')}: ${wrap(help, 10, 10, width)}`]),
    ].join('\n');
  });
}

export function hostsIn(findings: readonly HostFinding[]): Set<object> {
  const hosts = new Set<object>();
  for (const finding of findings) for (const host of finding.hosts) hosts.add(host);
  return hosts;
}

export type Row = readonly [name: string, text: string];

export function tableLines(rows: readonly Row[], width: number | undefined): string[] {
  const column = rows.reduce((widest, [name]) => Math.max(widest, Math.min(name.length, MAX_NAME_COLUMN)), 0);
  return rows.map(([name, text]) => {
    const lead = column === 0 ? '  ' : `  ${printable(name).padEnd(column)}  `;
    return (lead + wrap(text, lead.length, lead.length, width)).trimEnd();
  });
}

/** A name stands bare unless that would hide something of it. */
export function nameText(name: string): string {
  return /^[\w#][\w.@:-]*$/.test(name) ? name : quoteId(name);
}

export function answerText({ status, candidates }: Answer): string {
  if (status === 'crashes') return 'does not start';
  const choices = candidates.map((id) => (id === null ? 'a crash' : quoteId(id))).join(' or ');
  return choices === '' ? 'not known' : choices;
}
