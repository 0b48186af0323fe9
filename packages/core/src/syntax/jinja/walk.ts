import { remember } from '../../collections.ts';
import type { Body, Expression, Statement, Target } from './ast.ts';

export type JinjaNode = Statement | Expression | Target;

const nodesByBody = new WeakMap<Body, readonly JinjaNode[]>();

/** Every statement, expression and target in `body`, in no set order. Names of filters and attributes are included. */
export function descendants(body: Body): readonly JinjaNode[] {
  return remember(nodesByBody, body, () => {
    const nodes: JinjaNode[] = [];
    const pending: object[] = [body];
    for (let part = pending.pop(); part; part = pending.pop()) {
      if ('kind' in part) nodes.push(part as JinjaNode);
      for (const child of Object.values(part) as unknown[]) if (typeof child === 'object' && child) pending.push(child);
    }
    return nodes;
  });
}
