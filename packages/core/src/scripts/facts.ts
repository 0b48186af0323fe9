import faults from '../../data/scripts/faults.json' with { type: 'json' };

export type ClosedHost = (typeof faults.closedHosts)[number];
export type KnownScriptFault = (typeof faults.known)[number];

export const closedHosts = (): readonly ClosedHost[] => faults.closedHosts;
export const hostSuccessors = (): typeof faults.successors => faults.successors;
export const knownScriptFaults = (): readonly KnownScriptFault[] => faults.known;

/** The newest script that we know, if it too has the fault that `rule` finds in this function. */
export function upstreamScriptWith(rule: string, functionName: string): string | undefined {
  const { script, functions } = faults.unfixedUpstream;
  const byRule: Partial<Record<string, readonly string[]>> = functions;
  return byRule[rule]?.includes(functionName) ? script : undefined;
}
