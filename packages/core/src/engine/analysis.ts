import { CloudProject } from '../cloud/cloud-project.ts';
import type { CloudConfig } from '../cloud/config.ts';
import type { Setup } from '../cloud/discovery/setups.ts';
import { remember } from '../collections.ts';
import type { Target } from '../knowledge/target.ts';
import { relative } from '../workspace/paths.ts';
import { Project } from '../workspace/project.ts';
import type { Scope } from '../workspace/scopes.ts';
import type { Workspace } from '../workspace/workspace.ts';
import { distinct, type Finding } from './finding.ts';
import type { Rule, RuleContext, Subjects } from './rule.ts';

export interface Environment {
  readonly workspace: Workspace;
  readonly rules: readonly Rule[];
  readonly cwd: string;
}

type Runner = <Name extends keyof Subjects>(name: Name, subject: Subjects[Name]) => void;

/** Runs the rules over the files of one scope, for any release. */
export class Analysis {
  /** Every file that the models have read, context included. */
  readonly filesRead = new Set<string>();
  /** Rules that threw, by id. The others go on. */
  readonly crashes = new Map<string, unknown>();
  private readonly cloud: CloudProject;
  private readonly setups: readonly Setup[];

  constructor(
    private readonly environment: Environment,
    private readonly scope: Scope,
    newest: Target,
  ) {
    this.cloud = new CloudProject(new Project(environment.workspace, scope, environment.cwd), newest);
    this.setups = this.cloud.finder.setupsOf(scope.files, scope.named);
  }

  get hasCloudFiles(): boolean {
    return this.setups.length > 0;
  }

  cloudConfigs(target: Target): CloudConfig[] {
    return this.setups.map((setup) => this.cloud.load(setup, target)[0]);
  }

  /** @param salt What messages call the release. */
  check(target: Target, salt: string): Finding[] {
    const findings: Finding[] = [];
    const run = this.runner(target, salt, findings);
    for (const config of this.setups.flatMap((setup) => this.cloud.load(setup, target))) {
      for (const document of config.files.reader.documents) {
        this.filesRead.add(document.source.path);
        run('document', document);
      }
      run('cloud', config);
      for (const path of config.scripts.localPaths()) this.filesRead.add(path);
    }
    return distinct(findings);
  }

  /** What only rules that see both releases can find. */
  compare(from: Target, to: Target, salt: string): Finding[] {
    const findings: Finding[] = [];
    const run = this.runner(to, salt, findings);
    for (const setup of this.setups) {
      run('cloudUpgrade', { before: this.cloud.load(setup, from)[0], after: this.cloud.load(setup, to)[0] });
    }
    return distinct(findings);
  }

  private runner(target: Target, salt: string, findings: Finding[]): Runner {
    const { rules, cwd } = this.environment;
    const contexts = new Map<Rule, RuleContext>();
    const pathOf = (path: string): string => relative(cwd, path);
    const contextFor = (rule: Rule): RuleContext => {
      const { severity, options } = this.scope.configuration.rules.get(rule.id) ?? {};
      const defaults = Object.entries(rule.options ?? {}).map(([name, option]) => [name, option.default] as const);
      return {
        target,
        salt,
        options: { ...Object.fromEntries(defaults), ...options },
        pathOf,
        where: ({ file, start }) => `${pathOf(file.path)}:${file.position(start).line}`,
        report: (problem) => {
          if (severity !== 'off')
            findings.push({ ...problem, rule: rule.id, severity: severity ?? problem.severity ?? rule.severity });
        },
      };
    };
    const enabled = rules.filter(({ id }) => this.scope.configuration.rules.get(id)?.severity !== 'off');
    return <Name extends keyof Subjects>(name: Name, subject: Subjects[Name]): void => {
      for (const rule of enabled) {
        const visitors: {
          readonly [Each in keyof Subjects]?: (subject: Subjects[Each], context: RuleContext) => void;
        } = rule;
        try {
          visitors[name]?.(
            subject,
            remember(contexts, rule, () => contextFor(rule)),
          );
        } catch (error) {
          this.crashes.set(rule.id, error);
        }
      }
    };
  }
}
