/** How much of a file is read. What is parsed of it takes many times the memory of its text. */
export interface Allowance {
  readonly megabytes: number;
  /** Of one YAML document: keys and values together. */
  readonly values: number;
}

/** Twice the largest state file that we know of. */
export const USUAL_ALLOWANCE: Allowance = { megabytes: 8, values: 500_000 };
/** Profiles and maps may be generated for a whole fleet, and cost far less to check than states do. */
const FLEET_ALLOWANCE: Allowance = { megabytes: 32, values: 2_500_000 };

export function allowanceFor(path: string): Allowance {
  return /\/cloud\.(?:profiles|map)$|\/cloud\.(?:profiles|maps)\.d\//.test(path) ? FLEET_ALLOWANCE : USUAL_ALLOWANCE;
}
