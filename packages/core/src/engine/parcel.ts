import type { Range } from '../source/range.ts';
import type { Span } from '../source/source-file.ts';
import type { Workspace } from '../workspace/workspace.ts';
import type { Finding } from './finding.ts';

/** What the rules find in one scope, for each release of the run. */
export type ByRelease<Item = Finding> = readonly (readonly Item[])[];

interface Place extends Range {
  readonly path: string;
}

interface Packed extends Omit<Finding, 'span' | 'affects' | 'cause' | 'reach'> {
  readonly span: Place;
  readonly affects?: readonly Place[];
}

/** Findings as plain data, which can pass between threads. */
export type Parcel = readonly ByRelease<Packed>[];

export function pack(scopes: readonly ByRelease[]): Parcel {
  const placeOf = ({ file: { path }, start, end }: Span): Place => ({ path, start, end });
  return mapFindings(scopes, (each) => ({ ...each, span: placeOf(each.span), affects: each.affects?.map(placeOf) }));
}

export function unpack(parcel: Parcel, workspace: Workspace): ByRelease[] {
  const spanOf = ({ path, start, end }: Place): Span => workspace.open(path).source.span(start, end);
  return mapFindings(parcel, (each) => ({ ...each, span: spanOf(each.span), affects: each.affects?.map(spanOf) }));
}

function mapFindings<From, To>(scopes: readonly ByRelease<From>[], convert: (item: From) => To): ByRelease<To>[] {
  return scopes.map((byRelease) => byRelease.map((items) => items.map(convert)));
}
