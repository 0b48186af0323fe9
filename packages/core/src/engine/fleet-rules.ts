import { remember } from '../collections.ts';
import type { Fleet } from '../identity/fleet.ts';
import { isHostProblem, type HostFinding } from '../identity/host-problem.ts';
import type { Target } from '../knowledge/target.ts';
import { relative } from '../workspace/paths.ts';
import type { Analysis } from './analysis.ts';
import type { Rule, RuleContext } from './rule.ts';

/**
 * What the rules say of a fleet. They may report on every host of a very large one, and never report twice, so their
 * findings go straight to the list instead of through the engine's merging.
 */
export function fleetFindings(analysis: Analysis, rules: readonly Rule[], target: Target, fleet: Fleet): HostFinding[] {
  const findings: HostFinding[] = [];
  const { configuration, cwd } = analysis.project;
  const paths = new Map<string, string>();
  const pathOf = (path: string): string => remember(paths, path, () => relative(cwd, path));
  for (const rule of rules) {
    const { severity: configured, options = {} } = configuration.rules.get(rule.id) ?? {};
    if (!rule.fleet || configured === 'off') continue;
    const context: RuleContext = {
      target,
      salt: `Salt ${target.label}`,
      configuration,
      options,
      pathOf,
      where: ({ file, start }) => `${pathOf(file.path)}:${file.position(start).line}`,
      report(problem) {
        if (!isHostProblem(problem)) throw new Error('a finding on a fleet must name its hosts');
        const { span, message, help, variety, hosts, heading, detail } = problem;
        const severity = configured ?? problem.severity ?? rule.severity;
        findings.push({ rule: rule.id, severity, span, message, help, variety, hosts, heading, detail });
      },
    };
    try {
      rule.fleet(fleet, context);
    } catch (error) {
      analysis.crashes.set(rule.id, error);
    }
  }
  return findings;
}
