import { lazy, memoize, remember } from '../collections.ts';
import type { CloudDocument } from '../cloud/documents.ts';
import type { RuleContext, Visitors } from '../engine/rule.ts';
import type { Python, Target } from '../knowledge/target.ts';
import type { Range } from '../source/range.ts';
import { perSource, type Span } from '../source/source-file.ts';
import { mentionsRelease } from '../states/content.ts';
import { asksForRelease, releaseDecides } from '../states/release-conditions.ts';
import type { Template } from '../states/templates.ts';
import type { StateTree } from '../states/tree.ts';
import type { Expression, ExpressionOf } from '../syntax/jinja/ast.ts';
import { firstJinjaTag, jinjaOf } from '../syntax/jinja/index.ts';
import type { OpenedFile } from '../workspace/workspace.ts';
import type { Print, Site } from './frame.ts';
import type { Guard } from './guards.ts';
import { UNKNOWN, type Shape } from './shape.ts';
import { TreeShapes, type Inferred, type Surroundings } from './tree-shapes.ts';
import type { UnicodeLiteral } from './unicode-literal.ts';

/** Whether a release runs a piece of code: `perhaps` is under a test of the release that we cannot decide. */
export type Reach = 'yes' | 'perhaps' | 'no';

const shapesOf = memoize((tree: Surroundings) => new TreeShapes(tree));
const sitesByKinds = memoize<Inferred, Map<string, readonly Site[]>>(() => new Map());
const readingsFor = memoize<Target, WeakMap<Template, TemplateReading>>(() => new WeakMap());
const alone = perSource((source): { file: OpenedFile; tree: Surroundings } => ({
  file: { source },
  tree: { resolve: () => undefined, pillarFiles: () => [], pathVariables: () => ({}) },
}));

/** A template as rules see it: its expressions with their types, less those that the release never runs. */
export class TemplateReading {
  readonly shapes: TreeShapes;
  readonly inferred: Inferred;
  private readonly reaches = new Map<Guard, Reach>();

  constructor(
    readonly file: OpenedFile,
    private readonly outputIsYaml: boolean,
    surroundings: Surroundings,
    private readonly target: Target,
    /** Absent for a salt-cloud file. */
    readonly template?: Template,
  ) {
    this.shapes = shapesOf(surroundings);
    this.inferred = this.shapes.template(file);
  }

  get tree(): StateTree | undefined {
    return this.template?.tree;
  }

  /** The same template on one interpreter, which may close more branches. */
  on(python: Python): TemplateReading {
    if (this.target.pythons.every((each) => each === python)) return this;
    const target = { ...this.target, pythons: [python] };
    return new TemplateReading(this.file, this.outputIsYaml, this.shapes.tree, target, this.template);
  }

  expressions<Kind extends Expression['kind']>(...kinds: readonly Kind[]): ExpressionOf<Kind>[] {
    const sites = remember(sitesByKinds(this.inferred), kinds.join(), () =>
      this.inferred.siteList.filter(({ expression }) => kinds.includes(expression.kind as Kind)),
    );
    const reached = mentionsRelease(this.file.source) ? sites.filter(({ guard }) => this.reach(guard) !== 'no') : sites;
    return reached.map(({ expression }) => expression as ExpressionOf<Kind>);
  }

  /** What is printed and kept. `placement` is set only where YAML reads it. */
  readonly prints = lazy((): readonly Print[] =>
    this.inferred.prints
      .map((print) => (this.isYaml(print.output) ? print : { ...print, placement: undefined }))
      .filter((print) => print.placement?.position !== 'comment' && this.reachOfPrint(print) !== 'no'),
  );

  unicodeLiterals(): UnicodeLiteral[] {
    return this.shapes.layout(this.file).unicodeLiterals.filter(({ within }) => {
      const text = this.inferred.texts.get(within);
      return text !== undefined && this.isYaml(text.output) && this.reach(text.guard) !== 'no';
    });
  }

  site(expression: Expression): Site | undefined {
    return this.inferred.sites.get(expression);
  }

  shapeOf(expression: Expression): Shape {
    return this.site(expression)?.shape ?? UNKNOWN;
  }

  span({ start, end }: Range): Span {
    return this.file.source.span(start, end);
  }

  textOf({ start, end }: Range): string {
    return this.file.source.text.slice(start, end);
  }

  /** Whether Salt is sure to render this file, and no doubtful test of the release stands before the expression. */
  isCertain(expression: Expression): boolean {
    return this.template?.isPresumed !== true && this.reach(this.site(expression)?.guard) === 'yes';
  }

  reachOfPrint({ guard, callerGuard, file }: Print): Reach {
    return least(this.reach(guard, file), this.reach(callerGuard));
  }

  reach(guard: Guard | undefined, { source }: OpenedFile = this.file): Reach {
    if (!guard || !mentionsRelease(source)) return 'yes';
    const { body } = jinjaOf(source);
    // From the outside in, without recursion: each `elif` adds a link.
    const chain: Guard[] = [];
    let outer: Guard | undefined = guard;
    for (; outer && !this.reaches.has(outer); outer = outer.outer) chain.push(outer);
    let reach = (outer && this.reaches.get(outer)) ?? 'yes';
    for (const each of chain.reverse()) {
      if (asksForRelease(each.condition, body)) {
        const decided = releaseDecides(each.condition, this.target, body);
        reach = least(reach, decided === undefined ? 'perhaps' : decided === each.holds ? 'yes' : 'no');
      }
      this.reaches.set(each, reach);
    }
    return reach;
  }

  private isYaml(output: Print['output']): boolean {
    return output === 'yaml' || (output === 'own' && this.outputIsYaml);
  }
}

function least(a: Reach, b: Reach): Reach {
  return a === 'no' || b === 'yes' ? a : b;
}

export function readTemplate(template: Template, target: Target): TemplateReading {
  const { file, outputIsYaml, tree } = template;
  return remember(readingsFor(target), template, () => new TemplateReading(file, outputIsYaml, tree, target, template));
}

/** salt-cloud reads what these print as YAML, whether it renders them itself or a state does. */
function readCloudFile({ source }: CloudDocument, target: Target): TemplateReading {
  const { file, tree } = alone(source);
  return new TemplateReading(file, true, tree, target);
}

/**
 * The methods of a rule that wants Jinja templates, of a state tree or of salt-cloud.
 * @param concerns Spares the rule the templates in which no expression passes it, on all releases at once.
 */
export function forEachTemplate(
  check: (template: TemplateReading, context: RuleContext) => void,
  concerns?: (site: Site) => boolean,
): Visitors {
  const isConcerned =
    concerns &&
    memoize(({ tree, file }: Template): boolean => {
      const { siteList, prints } = shapesOf(tree).template(file);
      return siteList.some(concerns) || prints.some(concerns);
    });
  return {
    template(template, context) {
      if (isConcerned?.(template) ?? true) check(readTemplate(template, context.target), context);
    },
    cloudFile(document, context) {
      if (document.isTemplate && firstJinjaTag(document.source.text)) {
        check(readCloudFile(document, context.target), context);
      }
    },
  };
}
