import type { ModuleKind } from '../knowledge/module-kinds.ts';
import type { Span } from '../source/source-file.ts';
import type { Entry } from '../syntax/yaml/value.ts';
import type { Declaration } from './declarations.ts';

export interface Keyword {
  readonly name: string;
  readonly span: Span;
}

/** A place that names one of Salt's modules, and mostly a function of it. */
export interface SaltCall {
  readonly kind: ModuleKind;
  readonly module: string;
  readonly function?: string;
  readonly span: Span;
  /** Where the function is named, if apart from the module. */
  readonly functionSpan?: Span;
  readonly keywords: readonly Keyword[];
  /** It may have arguments that `keywords` lacks. */
  readonly open: boolean;
  /** What follows when the call cannot be made, as a clause. */
  readonly onFailure: string;
  /** Set where the call is a state. */
  readonly state?: Declaration;
  /** How the keywords travel, where that is not straight to the function. */
  readonly through?: 'old-module-run' | 'client';
}

type Details = Pick<SaltCall, 'onFailure'> & Partial<Pick<SaltCall, 'keywords' | 'open' | 'through'>>;

/** The call of `module.function`, unless the name is computed or has another form. */
export function callOf(kind: ModuleKind, name: string | undefined, span: Span, details: Details): SaltCall[] {
  const [, module, called] = /^(\w+)\.(\w+)$/.exec(name ?? '') ?? [];
  return module === undefined ? [] : [{ kind, module, function: called, span, keywords: [], open: true, ...details }];
}

export function keywordsOf(entries: Iterable<Entry>): Keyword[] {
  return Array.from(entries, ({ name, key }) => ({ name, span: key.span }));
}

/** `states.pkg.installed`, as the data names functions. */
export function qualifiedName(call: SaltCall): string {
  return `${call.kind}.${call.module}.${call.function ?? ''}`;
}
