import type { Expression, Statement } from '../syntax/jinja/ast.ts';
import type { OpenedFile } from '../workspace/workspace.ts';
import type { Guard } from './guards.ts';
import type { Layout } from './placement.ts';
import type { Scope } from './scope.ts';
import type { Shape } from './shape.ts';
import type { TreeShapes } from './tree-shapes.ts';
import type { Uses } from './uses.ts';
import type { Placement } from './yaml-places.ts';

/** Where printed text goes: into the template's `own` output, or one of known kind, or a variable. */
export type Output = 'own' | 'yaml' | 'text' | 'captured';

/** An expression, with what is known where it stands. */
export interface Site {
  readonly expression: Expression;
  readonly shape: Shape;
  readonly guard?: Guard;
}

/** A `{{ }}`. It lies in another file when a macro from there was called. */
export interface Print extends Site {
  readonly file: OpenedFile;
  readonly output: Output;
  /** Where it stands if the output is read as YAML. */
  readonly placement?: Placement;
  /** What is printed, before filters that only turn it into text as printing would. */
  readonly subject: Expression;
  /** In a macro: whether we followed a call into it, or read it with nothing known of its arguments. */
  readonly macro?: 'called' | 'uncalled';
  /** The conditions around the call, in the file that is being analysed. */
  readonly callerGuard?: Guard;
}

/** What inference has found in one template so far. */
export interface Observations {
  readonly prints: Print[];
  readonly texts: Map<Statement, Pick<Frame, 'output' | 'guard'>>;
  readonly uses: Uses;
  readonly importedUses: Set<Uses>;
  /** How much more source text may be read on behalf of macro calls. */
  macroBudget: number;
}

/** Where inference stands. */
export interface Frame {
  readonly shapes: TreeShapes;
  readonly found: Observations;
  readonly file: OpenedFile;
  readonly layout: Layout;
  readonly sites: Map<Expression, Site>;
  readonly scope: Scope;
  readonly guard?: Guard;
  readonly callerGuard?: Guard;
  readonly output: Output;
  readonly macro?: Print['macro'];
  readonly callDepth: number;
}

/** A call's arguments, inferred. */
export interface ArgumentShapes {
  readonly positional: readonly Shape[];
  readonly keywords: ReadonlyMap<string, Shape>;
}

export function argumentAt({ positional, keywords }: ArgumentShapes, index: number, name: string): Shape | undefined {
  return positional[index] ?? keywords.get(name);
}
