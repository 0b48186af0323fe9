import { calledName, type Expression, type Scope } from './model.ts';

/** Calls whose result has the same keys or items as their first argument, or as the object they are called on. */
const keyPreservingFunctions = new Set(
  'copy deepcopy dict freeze frozenset iteritems iterkeys list set sorted tuple'.split(' '),
);
const keyPreservingMethods = new Set('copy items iteritems iterkeys keys'.split(' '));

/** The scope in which a name used in `scope` is bound. */
export function owningScope(name: string, scope: Scope | undefined): Scope | undefined {
  return !scope || scope.bindings.has(name) ? scope : owningScope(name, scope.parent);
}

/** The expression itself and everything it may stand for, through variables, parameters, loops and copies. */
export function origins(expression: Expression, opened = new Set<Expression>()): Expression[] {
  // A set's iterator reaches what is added on the way, and each member only once.
  const found = new Set([expression]);
  for (const current of found) {
    for (const origin of directOrigins(current, opened)) found.add(origin);
  }
  return [...found];
}

function directOrigins(expression: Expression, opened: Set<Expression>): readonly Expression[] {
  switch (expression.kind) {
    case 'name':
      return owningScope(expression.name, expression.scope)?.bindings.get(expression.name) ?? [];
    case 'either':
      return expression.choices;
    case 'item':
      return itemsOf(expression.iterable, opened);
    case 'call': {
      const { callee, positional } = expression;
      if (positional.length > 0) {
        return keyPreservingFunctions.has(calledName(expression)) ? positional.slice(0, 1) : [];
      }
      return callee.kind === 'attribute' && keyPreservingMethods.has(callee.name) ? [callee.object] : [];
    }
    default:
      return [];
  }
}

/** `opened` holds the collections already looked into, since `x = f(x)` leads back to itself. */
function itemsOf(collection: Expression, opened: Set<Expression>): readonly Expression[] {
  if (opened.has(collection)) return [];
  opened.add(collection);
  return origins(collection, opened).flatMap((origin) => {
    if (origin.kind === 'sequence') return origin.items;
    if (origin.kind === 'dictionary') return origin.keys;
    // A function given a list of names is taken to return them, perhaps with more.
    return origin.kind === 'call' ? origin.positional.flatMap((list) => itemsOf(list, opened)) : [];
  });
}

/** The strings that an expression may evaluate to, as far as the source spells them out. */
export function possibleStrings(expression: Expression, joining: readonly Expression[] = []): string[] {
  return origins(expression).flatMap((origin) => {
    if (origin.kind === 'string') return [origin.value];
    if (origin.kind !== 'joined' || joining.includes(origin)) return [];
    return origin.parts
      .map((part) => possibleStrings(part, [...joining, origin]))
      .reduce((heads, tails) => heads.flatMap((head) => tails.map((tail) => head + tail)));
  });
}

/** The strings in a list or tuple, or the keys of a dictionary. */
export function stringsIn(collection: Expression): string[] {
  return possibleStrings({ kind: 'item', iterable: collection });
}

export function variable(scope: Scope, name: string): Expression {
  return { kind: 'name', name, scope };
}
