import { groupBy } from '../collections.ts';
import { SEVERITIES, type Severity } from '../severity.ts';
import { placeKey, type Span } from '../source/source-file.ts';
import type { Problem } from './rule.ts';

export interface Finding extends Problem {
  readonly rule: string;
  readonly severity: Severity;
  /** Where the fault lies, when it is shown at something that suffers from it. */
  readonly cause?: Span;
  /** What else suffers from it, beyond `affects`. It is worked out only for a fault in a file that was not asked for. */
  readonly reach?: () => readonly Span[];
}

/** The same for one fault under any release, whatever its wording. */
export function identityOf({ rule, span, variety = '' }: Finding): string {
  return `${rule} ${variety} ${placeKey(span)}`;
}

export function rank(severity: Severity): number {
  return SEVERITIES.indexOf(severity);
}

/** One finding for each identity. Loops, anchors and the variants of a template all repeat findings. */
export function distinct(findings: readonly Finding[]): Finding[] {
  return Array.from(groupBy(findings, identityOf).values(), (group) => {
    if (group.length === 1) return group[0];
    const worst = group.reduce((most, each) => (rank(each.severity) > rank(most.severity) ? each : most));
    return { ...worst, affects: group.flatMap(({ affects = [] }) => affects) };
  });
}

/** Keeps what concerns these files, in the order of a report. */
export function confineTo(paths: ReadonlySet<string>, findings: readonly Finding[]): Finding[] {
  const isAskedFor = ({ file }: Span): boolean => paths.has(file.path);
  const confined = findings.flatMap((finding) => {
    if (isAskedFor(finding.span)) return finding;
    const sufferer = finding.affects?.find(isAskedFor) ?? finding.reach?.().find(isAskedFor);
    return sufferer ? { ...finding, span: sufferer, fix: undefined, cause: finding.span } : [];
  });
  return confined.sort(byPlace);
}

export function byPlace(left: Finding, right: Finding): number {
  return (
    compare(left.span.file.path, right.span.file.path) ||
    left.span.start - right.span.start ||
    compare(identityOf(left), identityOf(right))
  );
}

function compare(left: string, right: string): number {
  return left < right ? -1 : left > right ? 1 : 0;
}
