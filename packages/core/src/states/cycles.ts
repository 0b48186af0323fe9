import { findCycles, groupBy, type Group } from '../collections.ts';
import type { Declaration } from './declarations.ts';
import type { Requisite } from './requisites.ts';

export interface CycleStep {
  readonly state: Declaration;
  /** What makes it wait for the next. */
  readonly requisite: Requisite;
}

export interface Edge extends CycleStep {
  readonly next: Declaration;
}

/** A `prereq` waits both ways: the state for a trial run of its target, and the target's real run for the state. */
export function cyclesAmong(edges: readonly Edge[]): Group<CycleStep>[] {
  const cycles = cyclesOf(edges);
  if (!edges.some(isPrereq)) return cycles;
  const known = new Set(cycles.flat().map(({ state }) => state));
  const realRuns = edges.map((edge) => (isPrereq(edge) ? { ...edge, state: edge.next, next: edge.state } : edge));
  return [...cycles, ...cyclesOf(realRuns).filter((cycle) => !cycle.some(({ state }) => known.has(state)))];
}

function isPrereq({ requisite }: Edge): boolean {
  return requisite.keyword.startsWith('prereq');
}

function cyclesOf(edges: readonly Edge[]): Group<Edge>[] {
  const outgoing = groupBy(edges, ({ state }) => state);
  return findCycles(outgoing.keys(), (state) => outgoing.get(state)?.map(({ next }) => next) ?? []).map(
    (cycle) =>
      cycle.flatMap(
        (state, index) => outgoing.get(state)?.find(({ next }) => next === (cycle[index + 1] ?? cycle[0])) ?? [],
      ) as Group<Edge>,
  );
}
