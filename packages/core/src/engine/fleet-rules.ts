import type { Fleet } from '../identity/fleet.ts';
import { isHostProblem, type HostFinding } from '../identity/host-problem.ts';
import type { Target } from '../knowledge/target.ts';
import type { Analysis } from './analysis.ts';

/**
 * What the rules say of a fleet. They may report on every host of a very large one, and never report twice, so their
 * findings go straight to the list instead of through the engine's merging.
 */
export function fleetFindings(analysis: Analysis, target: Target, fleet: Fleet): HostFinding[] {
  const findings: HostFinding[] = [];
  for (const rule of analysis.rulesFor('fleet')) {
    const context = analysis.contextFor(rule, target, `Salt ${target.label}`, (problem, severity) => {
      if (!isHostProblem(problem)) throw new Error('a finding on a fleet must name its hosts');
      const { span, message, help, variety, hosts, heading, detail } = problem;
      findings.push({ rule: rule.id, severity, span, message, help, variety, hosts, heading, detail });
    });
    try {
      rule.fleet?.(fleet, context);
    } catch (error) {
      analysis.crashes.set(rule.id, error);
    }
  }
  return findings;
}
