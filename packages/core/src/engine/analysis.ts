import { scriptModel } from '../scripts/model.ts';
import { CloudModel } from '../cloud/model.ts';
import { remember } from '../collections.ts';
import { identityModel } from '../identity/model.ts';
import type { Target } from '../knowledge/target.ts';
import { pluginModel } from '../plugins/model.ts';
import { stateModel } from '../states/model.ts';
import { relative } from '../workspace/paths.ts';
import type { Project } from '../workspace/project.ts';
import { distinct, type Finding } from './finding.ts';
import { withoutQuotedSecrets } from './redaction.ts';
import type { Model, ModelContext, Visit } from './model.ts';
import type { Rule, RuleContext, Visitors } from './rule.ts';

/** Runs the rules over the files of one scope, for any release. */
export class Analysis {
  /** Every file that the models have read, context included. */
  readonly filesRead = new Set<string>();
  /** Rules that threw, by id. The others go on. */
  readonly crashes = new Map<string, unknown>();
  readonly project: Project;
  readonly cloud: CloudModel;
  private readonly models: readonly Model[];

  constructor(
    private readonly rules: readonly Rule[],
    context: ModelContext,
    private readonly onProgress?: (path: string) => void,
  ) {
    this.project = context.project;
    this.cloud = new CloudModel(context);
    this.models = [
      this.cloud,
      identityModel(context),
      scriptModel(context, this.cloud),
      stateModel(context),
      pluginModel(context),
    ];
  }

  /** @param salt What messages call the release. */
  check(target: Target, salt: string): Finding[] {
    return this.collect(target, salt, (visit) => {
      for (const model of this.models) {
        for (const path of model.check(target, visit)) {
          this.filesRead.add(path);
          this.onProgress?.(path);
        }
      }
    });
  }

  /** What only rules that see both releases can find. */
  compare(from: Target, to: Target, salt: string): Finding[] {
    return this.collect(to, salt, (visit) => {
      for (const model of this.models) model.compare?.(from, to, visit);
    });
  }

  /** What the enabled rules say of the subjects that `walk` visits. */
  collect(target: Target, salt: string, walk: (visit: Visit) => void): Finding[] {
    const findings: Finding[] = [];
    const contexts = new Map<Rule, RuleContext>();
    const enabled = this.rules.filter(({ id }) => this.project.configuration.rules.get(id)?.severity !== 'off');
    walk((name, subject, amend) => {
      const earlier = findings.length;
      for (const rule of enabled) {
        const visitors: Visitors = rule;
        const visitor = visitors[name];
        try {
          visitor?.(
            subject,
            remember(contexts, rule, () => this.contextFor(rule, target, salt, findings)),
          );
        } catch (error) {
          this.crashes.set(rule.id, error);
        }
      }
      for (const finding of amend ? findings.splice(earlier) : []) findings.push(amend?.(finding) ?? finding);
    });
    return distinct(findings);
  }

  private contextFor(rule: Rule, target: Target, salt: string, findings: Finding[]): RuleContext {
    const { configuration, cwd } = this.project;
    const { severity, options } = configuration.rules.get(rule.id) ?? {};
    const configured = severity === 'off' ? undefined : severity;
    const defaults = Object.entries(rule.options ?? {}).map(([name, option]) => [name, option.default] as const);
    const pathOf = (path: string): string => relative(cwd, path);
    return {
      target,
      salt,
      configuration,
      options: { ...Object.fromEntries(defaults), ...options },
      pathOf,
      where: ({ file, start }) => `${pathOf(file.path)}:${file.position(start).line}`,
      report: (problem) => {
        findings.push({
          ...withoutQuotedSecrets(problem),
          rule: rule.id,
          severity: configured ?? problem.severity ?? rule.severity,
        });
      },
    };
  }
}
