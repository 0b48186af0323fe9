import type { Target } from '../ast.ts';
import { PythonError } from '../python/failures.ts';
import { describeType, itemsOf } from '../python/inspect.ts';
import { forget } from '../python/forget.ts';
import { Namespace, Unknown, type Value } from '../python/values.ts';
import { evaluateDefined } from './expressions.ts';
import type { Run } from './run.ts';
import type { Scope } from './scope.ts';

export function assign(run: Run, scope: Scope, target: Target, value: Value): void {
  if (target.kind === 'name') {
    scope.set(target.name, value);
  } else if (target.kind === 'unpack') {
    const whole = run.use(value);
    const items = run.attempt(target, () => unpack(whole, target.items.length));
    target.items.forEach((item, index) => {
      assign(run, scope, item, items ? (items[index] ?? null) : run.unknowns.derive('.', [whole, BigInt(index)]));
    });
  } else {
    const namespace = evaluateDefined(run, scope, target.namespace);
    if (namespace instanceof Namespace) {
      const { name } = target.attribute;
      const previous = namespace.attributes.get(name) ?? null;
      namespace.attributes.set(name, run.isSpeculating ? run.unknowns.fresh(`.${name}`, [previous, value]) : value);
    } else if (namespace instanceof Unknown) {
      forget([namespace, value]);
    } else {
      run.report('runtime', target, `only a namespace's attributes can be set, and this is ${describeType(namespace)}`);
    }
  }
}

function unpack(value: Value, count: number): readonly Value[] {
  const items = itemsOf(value);
  if (items.length !== count) {
    throw new PythonError(`the number of names (${count}) differs from that of values (${items.length})`);
  }
  return items;
}
