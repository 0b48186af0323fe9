/** As much of a Python expression as it takes to follow a setting's name or a settings dictionary. */
export type Expression =
  | { readonly kind: 'string'; readonly value: string }
  | { readonly kind: 'boolean'; readonly value: boolean }
  | { readonly kind: 'name'; readonly name: string; readonly scope: Scope }
  | { readonly kind: 'attribute'; readonly object: Expression; readonly name: string }
  | { readonly kind: 'subscript'; readonly object: Expression; readonly index: Expression }
  | Call
  | { readonly kind: 'sequence'; readonly items: readonly Expression[] }
  | { readonly kind: 'dictionary'; readonly keys: readonly Expression[] }
  /** Text joined by `+`, an f-string or `str.format`. */
  | { readonly kind: 'joined'; readonly parts: readonly Expression[] }
  /** `a or b`, and `a if test else b`. */
  | { readonly kind: 'either'; readonly choices: readonly Expression[] }
  /** `in` and `==`, negated or not. */
  | { readonly kind: 'membership' | 'equality'; readonly left: Expression; readonly right: Expression }
  /** What a loop variable holds: one item of `iterable`, or the first part of one when the loop unpacks. */
  | { readonly kind: 'item'; readonly iterable: Expression }
  | { readonly kind: 'unknown' };

export interface Call {
  readonly kind: 'call';
  readonly callee: Expression;
  readonly positional: readonly Expression[];
  /** A `**mapping` argument is stored under `**`. */
  readonly keywords: ReadonlyMap<string, Expression>;
}

/** A function or a module's top level. A loop has one too, which holds only its variable. */
export interface Scope {
  readonly name: string;
  readonly parent?: Scope;
  /** In order, without `self`. */
  readonly parameters: string[];
  /** The name after `**` in the parameter list. */
  keywordsParameter?: string;
  /** Every value that a name may take, whatever the order of statements. Parameters take their callers' arguments. */
  readonly bindings: Map<string, Expression[]>;
  /** The calls, tests and subscript reads written in this scope. */
  readonly uses: Expression[];
  readonly returns: Expression[];
}

export interface PythonModule {
  readonly top: Scope;
  /** Every function, methods and nested ones included. */
  readonly functions: readonly Scope[];
  /** Dotted names. `from a import b` gives both `a` and `a.b`. */
  readonly imports: ReadonlySet<string>;
}

/** `a.b.c` for a chain of attributes; an empty string for anything else. */
export function dottedName(expression: Expression): string {
  if (expression.kind === 'name') return expression.name;
  if (expression.kind !== 'attribute') return '';
  const object = dottedName(expression.object);
  return object && `${object}.${expression.name}`;
}

/** The name of the function called, without its module or object. */
export function calledName({ callee }: Call): string {
  return callee.kind === 'name' || callee.kind === 'attribute' ? callee.name : '';
}

export function argument(call: Call, position: number, keyword: string): Expression | undefined {
  return call.positional[position] ?? call.keywords.get(keyword);
}

export function callsIn(scope: Scope): Call[] {
  return scope.uses.filter((use) => use.kind === 'call');
}

export function topLevelFunction(module: PythonModule, name: string): Scope | undefined {
  // The last definition wins, as it does in Python.
  return module.functions.findLast((scope) => scope.name === name && scope.parent === module.top);
}

export function newScope(name: string, parent?: Scope): Scope {
  return { name, parent, parameters: [], bindings: new Map(), uses: [], returns: [] };
}

export function bind(scope: Scope, name: string, value: Expression): void {
  scope.bindings.set(name, [...(scope.bindings.get(name) ?? []), value]);
}
