import { lazy, remember } from '../collections.ts';
import { perSource } from '../source/source-file.ts';
import type { StateTree } from '../states/tree.ts';
import type { Expression } from '../syntax/jinja/ast.ts';
import { jinjaOf } from '../syntax/jinja/index.ts';
import type { OpenedFile } from '../workspace/workspace.ts';
import { shapeOfData } from './data-shapes.ts';
import { grainShapes } from './facts.ts';
import type { Frame, Observations, Site } from './frame.ts';
import { layoutOf, type Layout } from './placement.ts';
import { Scope } from './scope.ts';
import { joinAll, mappingOf, NOTHING, textOf, UNICODE, unknownFrom, type Shape } from './shape.ts';
import { inferBody } from './statements.ts';
import { Uses } from './uses.ts';

/** All that inference says of one template. None of it depends on the release. */
export interface Inferred extends Observations {
  readonly sites: ReadonlyMap<Expression, Site>;
  /** The values of `sites`. */
  readonly siteList: readonly Site[];
  /** Its top-level variables and macros, as a mapping. */
  readonly exported: Shape;
}

/** What inference needs of a tree. */
export type Surroundings = Pick<StateTree, 'resolve' | 'pillarFiles' | 'pathVariables'>;

const MAX_IMPORT_DEPTH = 24;
/** Characters of macro bodies that one template's calls may have read again. */
const MACRO_BUDGET = 300_000;

const shapeOfFile = perSource(shapeOfData);

/** Infers the templates of one tree, each once and on demand. */
export class TreeShapes {
  private readonly inferred = new Map<OpenedFile, Inferred>();
  private readonly underWay = new Set<OpenedFile>();

  constructor(readonly tree: Surroundings) {}

  /** Every pillar file at once, since which of them a minion gets is not known. */
  readonly pillar = lazy((): Shape => {
    const { mapping } = joinAll(this.tree.pillarFiles().map((file) => this.data(file)));
    const entries = [...(mapping?.entries ?? [])].filter(([name]) => name !== 'include');
    return { ...mappingOf(UNICODE, entries), origin: 'pillar' };
  });

  readonly grains = lazy((): Shape => ({ ...mappingOf(UNICODE, grainShapes()), origin: 'grains' }));

  data(file: OpenedFile): Shape {
    return shapeOfFile(file.source);
  }

  layout({ source }: OpenedFile): Layout {
    return layoutOf(jinjaOf(source).body);
  }

  /** A name that the template does not set. */
  global(name: string, file: OpenedFile): Shape {
    if (name === 'pillar') return { ...this.pillar(), inPillar: true };
    if (name === 'grains') return this.grains();
    if (name === 'salt') return unknownFrom(name);
    const origin = `name:${name}`;
    if (!/^(?:tpl(?:dir|dot|file|path)|sls(?:_?path|dotpath|colonpath)?|saltenv)$/.test(name)) {
      return unknownFrom(origin);
    }
    const value = this.tree.pathVariables(file.source.path)[name];
    return { ...(value === undefined ? UNICODE : textOf(value, true)), origin };
  }

  /** Undefined for an import that goes in a circle, or too deep. */
  module(file: OpenedFile): Inferred | undefined {
    const isOutOfReach = this.underWay.has(file) || this.underWay.size >= MAX_IMPORT_DEPTH;
    return this.inferred.get(file) ?? (isOutOfReach ? undefined : this.template(file));
  }

  template(file: OpenedFile): Inferred {
    return remember(this.inferred, file, () => {
      this.underWay.add(file);
      try {
        return this.inferFile(file);
      } finally {
        this.underWay.delete(file);
      }
    });
  }

  private inferFile(file: OpenedFile): Inferred {
    const found: Observations = {
      prints: [],
      texts: new Map(),
      uses: new Uses(),
      importedUses: new Set(),
      macroBudget: MACRO_BUDGET,
    };
    const frame: Frame = {
      shapes: this,
      found,
      file,
      layout: this.layout(file),
      sites: new Map(),
      scope: new Scope(),
      output: 'own',
      callDepth: 0,
    };
    const { body, errors } = jinjaOf(file.source);
    // A template that does not parse never runs, and what the parser made of it may be anything.
    if (errors.length === 0) inferBody(body, frame);
    return {
      ...found,
      sites: frame.sites,
      siteList: [...frame.sites.values()],
      exported: mappingOf(NOTHING, frame.scope.bindings),
    };
  }
}
