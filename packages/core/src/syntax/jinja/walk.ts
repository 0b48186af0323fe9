import type { Body, Expression, Statement, Target } from './ast.ts';

export type JinjaNode = Statement | Expression | Target;

/** Every statement, expression and target in `body`, in no set order. Names of filters and attributes are included. */
export function* descendants(body: Body): Generator<JinjaNode> {
  const pending: unknown[] = [body];
  while (pending.length > 0) {
    const part = pending.pop();
    if (typeof part !== 'object' || part === null) continue;
    if ('kind' in part) yield part as JinjaNode;
    for (const child of Object.values(part)) pending.push(child);
  }
}
