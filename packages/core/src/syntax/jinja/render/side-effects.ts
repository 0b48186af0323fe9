import type { Body, Expression } from '../ast.ts';
import { isMutatingFilter } from '../builtins/filters.ts';
import { spend } from '../python/budget.ts';
import { isMutatingMethod } from '../python/collection-methods.ts';
import { forget } from '../python/forget.ts';
import { Namespace } from '../python/values.ts';
import { descendants } from '../walk.ts';
import { Macro } from './macros.ts';
import type { Run } from './run.ts';
import type { Scope } from './scope.ts';

/** The variable at the root of `a.b[c].d()`. */
function rootName(node: Expression): string | undefined {
  if (node.kind === 'attribute' || node.kind === 'item') return rootName(node.object);
  if (node.kind === 'call') return rootName(node.callee);
  return node.kind === 'name' ? node.name : undefined;
}

/**
 * Makes unknown what `body` visibly changes, on any of its branches. One pass through a loop of unknown length
 * then stands for every pass, and not only the first.
 */
export function forgetChangesIn(run: Run, scope: Scope, body: Body, seen = new Set<Body>()): void {
  if (seen.has(body)) return;
  seen.add(body);
  const forgetRoot = (node: Expression): void => {
    forget([scope.get(rootName(node) ?? '') ?? null]);
  };
  for (const node of descendants(body)) {
    spend(4);
    if (node.kind === 'namespace-attribute') {
      const namespace = scope.get(node.namespace.name);
      const { name } = node.attribute;
      if (namespace instanceof Namespace) {
        namespace.attributes.set(name, run.unknowns.fresh(`.${name}`, [namespace.attributes.get(name) ?? null]));
      }
    } else if (node.kind === 'filter' && isMutatingFilter(node.filter.name.name)) {
      forgetRoot(node.operand);
    } else if (node.kind === 'call' && node.callee.kind === 'attribute') {
      if (isMutatingMethod(node.callee.attribute.name)) forgetRoot(node.callee);
    } else if (node.kind === 'call' && node.callee.kind === 'name') {
      const callee = scope.get(node.callee.name);
      if (callee instanceof Macro) forgetChangesIn(run, callee.closure, callee.body, seen);
    }
  }
}
