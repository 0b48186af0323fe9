import type { Finding } from '../engine/finding.ts';
import type { Problem } from '../engine/rule.ts';
import type { Listed } from './host.ts';

/** A problem of some hosts. A report on a fleet prints the heading once, and a line of detail under it for each. */
export interface HostProblem extends Problem {
  readonly hosts: readonly Listed[];
  /** The cause, in words that fit every host that has it. */
  readonly heading: string;
  readonly detail: string;
}

export interface HostFinding extends Finding, Pick<HostProblem, 'hosts' | 'heading' | 'detail'> {}

export function isHostProblem(problem: Problem): problem is HostProblem {
  return 'hosts' in problem;
}

export function isHostFinding(finding: Finding): finding is HostFinding {
  return isHostProblem(finding);
}
