import { scriptModel } from '../scripts/model.ts';
import { textsOf } from '../classic/model.ts';
import { CloudModel } from '../cloud/model.ts';
import { remember } from '../collections.ts';
import { identityModel } from '../identity/model.ts';
import type { Target } from '../knowledge/target.ts';
import { customCodeModel, pluginModel } from '../plugins/model.ts';
import type { Severity } from '../severity.ts';
import { slsApartModel } from '../states/apart-model.ts';
import { stateModel } from '../states/model.ts';
import { relative } from '../workspace/paths.ts';
import type { Project } from '../workspace/project.ts';
import { distinct, type Finding } from './finding.ts';
import { withoutQuotedSecrets } from './redaction.ts';
import type { Model, ModelContext, Visit } from './model.ts';
import type { Problem, Rule, RuleContext, Subjects } from './rule.ts';

/** Of one rule in one file. Without a limit, a file of blanks at line ends would fill the memory with findings. */
const MAX_FINDINGS = 25_000;

type Visitor = (subject: unknown, context: RuleContext) => void;

interface Listener {
  readonly rule: Rule;
  readonly visitor: Visitor;
  readonly context: RuleContext;
}

/**
 * A part of the work. What is `apart` needs no reading of the states, so another thread can do it meanwhile: SLS
 * files as templates, what goes to a tree's own renderer, and custom Python.
 */
export type Share = 'joint' | 'apart';

const ALL_SHARES: readonly Share[] = ['joint', 'apart'];

/** Runs the rules over the files of one scope, for any release. */
export class Analysis {
  /** Every file that the models have read, context included. */
  readonly filesRead = new Set<string>();
  /** Rules that threw, by id. The others go on. */
  readonly crashes = new Map<string, unknown>();
  readonly project: Project;
  readonly cloud: CloudModel;
  private readonly models: Readonly<Record<Share, readonly Model[]>>;
  private readonly scripts: Model;
  private readonly cloudAndScriptFiles = new Set<string>();

  constructor(
    private readonly rules: readonly Rule[],
    private readonly context: ModelContext,
    private readonly onProgress?: (path: string) => void,
  ) {
    this.project = context.project;
    this.cloud = new CloudModel(context);
    this.scripts = scriptModel(context, this.cloud);
    this.models = {
      joint: [this.cloud, identityModel(context), this.scripts, stateModel(context), pluginModel(context)],
      apart: [slsApartModel(context), customCodeModel(context)],
    };
  }

  /** @param salt What messages call the release. */
  check(target: Target, salt: string, shares = ALL_SHARES): Finding[] {
    return this.collect(target, salt, (visit) => {
      this.walk(target, visit, shares);
    });
  }

  /** Shows `visit` all that the models make of the files under one release. */
  walk(target: Target, visit: Visit, shares = ALL_SHARES): void {
    for (const model of shares.flatMap((share) => this.models[share])) {
      for (const path of model.check(target, visit)) {
        this.filesRead.add(path);
        if (model === this.cloud || model === this.scripts) this.cloudAndScriptFiles.add(path);
        this.onProgress?.(path);
      }
    }
  }

  /** It comes after `check`, since what the models make of a file decides what is left to say of its text. */
  checkText(): Finding[] {
    if (this.rulesFor('text').length === 0) return [];
    const texts = textsOf(this.context, { all: this.filesRead, cloudAndScripts: this.cloudAndScriptFiles });
    return this.collect(this.context.newest, 'Salt', (visit) => {
      for (const text of texts) {
        visit('text', text);
        this.filesRead.add(text.source.path);
      }
    });
  }

  /** What only rules that see both releases can find. */
  compare(from: Target, to: Target, salt: string): Finding[] {
    return this.collect(to, salt, (visit) => {
      for (const model of this.models.joint) model.compare?.(from, to, visit);
    });
  }

  /** What the enabled rules say of the subjects that `walk` visits. */
  collect(target: Target, salt: string, walk: (visit: Visit) => void): Finding[] {
    const findings: Finding[] = [];
    const listeners = new Map<keyof Subjects, Listener[]>();
    const contexts = new Map<Rule, RuleContext>();
    const contextOf = (rule: Rule): RuleContext =>
      remember(contexts, rule, () => {
        const counts = new Map<string, number>();
        return this.contextFor(rule, target, salt, (problem, severity) => {
          const { path } = problem.span.file;
          const count = counts.get(path) ?? 0;
          counts.set(path, count + 1);
          if (count < MAX_FINDINGS) findings.push({ ...withoutQuotedSecrets(problem), rule: rule.id, severity });
          else if (count === MAX_FINDINGS) {
            const shown = relative(this.project.cwd, path);
            this.context.notify(`rule ${rule.id} has more than 25,000 findings in ${shown}; the rest are left out`);
          }
        });
      });
    const listenersFor = (name: keyof Subjects): Listener[] =>
      remember(listeners, name, () =>
        this.rulesFor(name).map((rule) => ({ rule, visitor: rule[name] as Visitor, context: contextOf(rule) })),
      );
    walk((name, subject, amend) => {
      const earlier = findings.length;
      for (const { rule, visitor, context } of listeners.get(name) ?? listenersFor(name)) {
        try {
          visitor.call(rule, subject, context);
        } catch (error) {
          this.crashes.set(rule.id, error);
        }
      }
      if (amend) for (const finding of findings.splice(earlier)) findings.push(amend(finding));
    });
    return distinct(findings);
  }

  /** The enabled rules that want to see a subject. */
  rulesFor(subject: keyof Subjects): readonly Rule[] {
    const settings = this.project.configuration.rules;
    return this.rules.filter((rule) => rule[subject] && settings.get(rule.id)?.severity !== 'off');
  }

  /** @param report Gets each problem that the configuration does not exempt, with its final severity. */
  contextFor(
    rule: Rule,
    target: Target,
    salt: string,
    report: (problem: Problem, severity: Severity) => void,
  ): RuleContext {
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
      report(problem) {
        if (configuration.isExempt(rule.id, problem.span.file.path)) return;
        report(problem, configured ?? problem.severity ?? rule.severity);
      },
    };
  }
}
