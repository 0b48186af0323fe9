import {
  count,
  groupBy,
  joinWords,
  refusalText,
  type CoverageChange,
  type CoverageResult,
  type CoverageRow,
  type Verdict,
} from '@salt-lint/core';

export interface Cell {
  readonly text: string;
  readonly tone?: 'good' | 'bad' | 'doubtful' | 'faint';
}

export interface Section {
  readonly heading: string;
  /** Each is a first line and the lines under it. */
  readonly items: readonly (readonly string[])[];
}

/** What the text and the Markdown report both say, as plain text that each must still make safe. */
export interface CoverageReport {
  readonly title: string;
  readonly header: readonly string[];
  readonly table: readonly (readonly Cell[])[];
  readonly sections: readonly Section[];
  readonly summary: readonly string[];
}

const SUPPORT = { supported: 'yes', uncertain: 'yes?', 'not-listed': 'no', unknown: 'no data' };
const CHANGES: Readonly<Record<CoverageChange['kind'], string>> = {
  lost: 'Lost',
  gained: 'Gained',
  changed: 'Dispatched to other functions',
  undecided: 'Not comparable, since one outcome is unknown',
};

export function coverageReport(result: CoverageResult): CoverageReport {
  const { script, against, releases, rows } = result;
  const requests = [...new Set(rows.map(({ request }) => request))];
  const title = `${scriptName(script)}${against ? `, against ${scriptName(against)}` : ''}`;
  if (script.defect) {
    const summary = [`Line ${script.defect.line ?? 1}: ${script.defect.detail ?? ''}. No platform could be checked.`];
    return { title, header: [], table: [], sections: [], summary };
  }
  const names = new RowNames(rows, requests.length > 1);
  const sections = [
    { heading: 'Refused', items: stops(result, 'refused', names) },
    { heading: 'Unknown', items: stops(result, 'unknown', names) },
    { heading: 'Known to fail after dispatch', items: laterFailures(rows, names) },
    ...Object.entries(CHANGES).map(([kind, heading]) => ({
      heading,
      items: changeItems(
        result.changes.filter((change) => change.kind === kind),
        names,
      ),
    })),
  ];
  return {
    title,
    header: [
      'Platform',
      'Architecture',
      ...releases.map((release) => `Salt ${release}`),
      'OS maintained',
      ...requests.map(requestName),
    ],
    table: tableOf(rows),
    sections: sections.filter(({ items }) => items.length > 0),
    summary: summaryOf(result),
  };
}

function scriptName({ path, bundledWith, version }: CoverageResult['script']): string {
  const name = path ?? `The bootstrap script of Salt ${bundledWith ?? ''}`;
  return version === undefined ? name : `${name} (version ${version})`;
}

function requestName(request: string): string {
  return request === '' ? 'No arguments' : `"${request}"`;
}

function systemOf({ platform }: CoverageRow): string {
  return `${platform.os}:${platform.version}`;
}

/** Architectures that fare alike share a line. */
function tableOf(rows: readonly CoverageRow[]): Cell[][] {
  const lines = Array.from(groupBy(rows, ({ platform }) => platform).values(), (own) => {
    const [first] = own;
    const support = first.support.map((each): Cell => ({
      text: SUPPORT[each],
      tone: each === 'supported' ? undefined : 'faint',
    }));
    return { first, cells: [...support, maintenanceCell(first), ...own.map(verdictCell)] };
  });
  const merged = groupBy(lines, ({ first, cells }) => JSON.stringify([systemOf(first), cells]));
  return Array.from(merged.values(), (group) => [
    { text: `${systemOf(group[0].first)}${group[0].first.platform.isInferred ? ' ~' : ''}` },
    { text: group.map(({ first }) => first.platform.architecture).join(' ') },
    ...group[0].cells,
  ]);
}

function maintenanceCell({ maintained, platform: { endOfLife = '', endOfLifeUncertain } }: CoverageRow): Cell {
  if (maintained === undefined) return { text: 'no date', tone: 'faint' };
  const month = `${endOfLife.slice(0, 7)}${endOfLifeUncertain ? '?' : ''}`;
  return maintained ? { text: `until ${month}` } : { text: `ended ${month}`, tone: 'faint' };
}

function verdictCell({ verdict: { outcome }, failures, isFinding }: CoverageRow): Cell {
  if (outcome === 'dispatches') {
    return failures.length > 0 ? { text: 'dispatches*', tone: 'doubtful' } : { text: outcome, tone: 'good' };
  }
  return isFinding ? { text: outcome.toUpperCase(), tone: 'bad' } : { text: outcome, tone: 'faint' };
}

function stops({ rows, script }: CoverageResult, outcome: Verdict['outcome'], names: RowNames): string[][] {
  const stopped = rows.filter(({ verdict }) => verdict.outcome === outcome);
  // The names that were tried differ for each platform, so they are spelt out only where the row matters.
  const linesOf = ({ verdict, isFinding }: CoverageRow): string[] => {
    const { line, said, tried, nearest, detail = '' } = verdict;
    const place = line === undefined ? '' : `${script.path ?? ''}:${line}: `;
    return [
      place + (outcome === 'unknown' ? detail : `the script ${refusalText(verdict)}`),
      ...(said !== undefined && !tried ? [`it says: ${said}`] : []),
      ...(tried && isFinding ? [`tried: ${tried.join(', ')}`, ...(nearest ? [`nearest: ${nearest}`] : [])] : []),
    ];
  };
  const ordered = stopped.toSorted((left, right) => Number(right.isFinding) - Number(left.isFinding));
  return Array.from(groupBy(ordered, (row) => linesOf(row).join('\n')).values(), (group) => [
    names.of(group),
    ...linesOf(group[0]),
  ]);
}

function laterFailures(rows: readonly CoverageRow[], names: RowNames): string[][] {
  const failing = rows.flatMap((row) => row.failures.map((failure) => ({ row, failure })));
  return Array.from(groupBy(failing, ({ failure }) => failure.result).values(), (group) => [
    names.of(group.map(({ row }) => row)),
    `the script ${group[0].failure.result}`,
    `help: ${group[0].failure.wayOut}`,
  ]);
}

function changeItems(changes: readonly CoverageChange[], names: RowNames): string[][] {
  const describe = (verdict: Verdict | undefined): string => {
    if (verdict?.outcome === 'refused') return refusalText(verdict);
    return verdict?.outcome === 'dispatches'
      ? joinWords([verdict.deps, verdict.install].flatMap((name) => name ?? []))
      : 'unknown';
  };
  const linesOf = ({ before, verdict }: CoverageRow): string[] => [
    `before: ${describe(before)}`,
    `now: ${describe(verdict)}`,
  ];
  const groups = groupBy(
    changes.map(({ row }) => row),
    (row) => linesOf(row).join('\n'),
  );
  return Array.from(groups.values(), (group) => [names.of(group), ...linesOf(group[0])]);
}

function summaryOf({ rows, changes, against }: CoverageResult): string[] {
  const total = (outcome: Verdict['outcome']): number =>
    rows.filter(({ verdict }) => verdict.outcome === outcome).length;
  const changed = (kind: CoverageChange['kind']): number => changes.filter((change) => change.kind === kind).length;
  const findings = rows.filter(({ isFinding }) => isFinding).length;
  const legend = [
    [findings > 0, 'capitals: asked for, or supported by Salt'],
    [rows.some(({ failures }) => failures.length > 0), '*: known to fail later'],
    [
      rows.some(({ support, platform }) => support.includes('uncertain') || platform.endOfLifeUncertain),
      '?: uncertain',
    ],
    [rows.some(({ platform }) => platform.isInferred), '~: modelled on a neighbouring version'],
  ] as const;
  const marks = legend.flatMap(([isUsed, text]) => (isUsed ? text : []));
  return [
    `${count(rows.length, 'row')}: ${total('dispatches')} dispatch, ${total('refused')} refused, ${total('unknown')} unknown; ${count(findings, 'finding')}`,
    ...(against
      ? [`Since the old script: ${changed('gained')} gained, ${changed('lost')} lost, ${changed('changed')} changed`]
      : []),
    `Dispatch means that the script finds its functions, not that the installation succeeds${marks.length > 0 ? ` (${marks.join('; ')})` : ''}`,
  ];
}

/** Names a set of rows as briefly as stays exact. */
class RowNames {
  private readonly bySystem;

  constructor(
    all: readonly CoverageRow[],
    private readonly namesRequests: boolean,
  ) {
    this.bySystem = groupBy(new Map(all.map((row) => [row.platform, row])).values(), systemOf);
  }

  of(rows: readonly CoverageRow[]): string {
    const parts = Array.from(
      groupBy(rows, ({ request }) => request),
      ([request, own]) => {
        const systems = Array.from(groupBy(own, systemOf), ([system, group]) =>
          group.length === this.bySystem.get(system)?.length ? [system] : group.map(({ platform }) => platform.id),
        );
        const isAll = systems.length > 3 && own.length === [...this.bySystem.values()].flat().length;
        const platforms = isAll ? 'every platform' : systems.flat().join(', ');
        return this.namesRequests ? `${requestName(request)} on ${platforms}` : platforms;
      },
    );
    return parts.join('; ');
  }
}
