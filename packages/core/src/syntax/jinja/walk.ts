import { memoize } from '../../collections.ts';
import type { Body, Expression, Statement, Target } from './ast.ts';

export type JinjaNode = Statement | Expression | Target;

/** Every statement, expression and target in `body`, in no set order. Names of filters and attributes are included. */
export const descendants = memoize((body: Body): readonly JinjaNode[] => {
  const nodes: JinjaNode[] = [];
  const pending: object[] = [body];
  for (let part = pending.pop(); part; part = pending.pop()) {
    const isList = Array.isArray(part);
    if (!isList && 'kind' in part) nodes.push(part as JinjaNode);
    (isList ? (part as unknown[]) : Object.values(part)).forEach((child: unknown) => {
      if (typeof child === 'object' && child) pending.push(child);
    });
  }
  return nodes;
});
