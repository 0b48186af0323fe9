import { scriptModel } from '../scripts/model.ts';
import { withoutDoubles } from '../classic/doubles.ts';
import { textsOf } from '../classic/model.ts';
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
import type { Rule, RuleContext, Subjects, Visitors } from './rule.ts';

export interface AnalysisOptions {
  /** Every release that a lint will check. Without it the text of the files is not checked, as in an upgrade. */
  readonly linted?: readonly Target[];
  readonly keepsDoubles?: boolean;
  readonly onProgress?: (path: string) => void;
}

/** Runs the rules over the files of one scope, for any release. */
export class Analysis {
  /** Every file that the models have read, context included. */
  readonly filesRead = new Set<string>();
  /** Rules that threw, by id. The others go on. */
  readonly crashes = new Map<string, unknown>();
  readonly project: Project;
  readonly cloud: CloudModel;
  private readonly models: readonly Model[];
  private readonly scripts: Model;
  private readonly cloudAndScriptFiles = new Set<string>();
  private readonly rulesBySubject = new Map<keyof Subjects, readonly Rule[]>();
  private linted?: { byRelease: ReadonlyMap<Target, readonly Finding[]>; ofText: readonly Finding[] };

  constructor(
    private readonly rules: readonly Rule[],
    private readonly context: ModelContext,
    private readonly options: AnalysisOptions = {},
  ) {
    this.project = context.project;
    this.cloud = new CloudModel(context);
    this.scripts = scriptModel(context, this.cloud);
    this.models = [this.cloud, identityModel(context), this.scripts, stateModel(context), pluginModel(context)];
  }

  /** @param salt What messages call the release. */
  check(target: Target, salt: string): Finding[] {
    const { linted } = this.options;
    if (!linted?.includes(target)) return this.checkModels(target, salt);
    // The text is checked once and last, since what the models make of the files decides what is left to say of it.
    if (!this.linted) {
      const byRelease = new Map(linted.map((each) => [each, this.checkModels(each, salt)]));
      this.linted = { byRelease, ofText: this.checkText([...byRelease.values()]) };
    }
    return [...(this.linted.byRelease.get(target) ?? []), ...this.linted.ofText];
  }

  private checkModels(target: Target, salt: string): Finding[] {
    return this.collect(target, salt, (visit) => {
      for (const model of this.models) {
        for (const path of model.check(target, visit)) {
          this.filesRead.add(path);
          if (model === this.cloud || model === this.scripts) this.cloudAndScriptFiles.add(path);
          this.options.onProgress?.(path);
        }
      }
    });
  }

  private checkText(byRelease: readonly (readonly Finding[])[]): readonly Finding[] {
    if (this.rulesFor('text').length === 0) return [];
    const texts = textsOf(this.context, { all: this.filesRead, cloudAndScripts: this.cloudAndScriptFiles });
    const findings = this.collect(this.context.newest, 'Salt', (visit) => {
      for (const text of texts) {
        visit('text', text);
        this.filesRead.add(text.source.path);
      }
    });
    return this.options.keepsDoubles ? findings : withoutDoubles(findings, byRelease, this.rules);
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
    walk((name, subject, amend) => {
      const earlier = findings.length;
      for (const rule of this.rulesFor(name)) {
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

  private rulesFor(subject: keyof Subjects): readonly Rule[] {
    const settings = this.project.configuration.rules;
    return remember(this.rulesBySubject, subject, () =>
      this.rules.filter((rule) => rule[subject] && settings.get(rule.id)?.severity !== 'off'),
    );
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
        if (configuration.isExempt(rule.id, problem.span.file.path)) return;
        findings.push({
          ...withoutQuotedSecrets(problem),
          rule: rule.id,
          severity: configured ?? problem.severity ?? rule.severity,
        });
      },
    };
  }
}
