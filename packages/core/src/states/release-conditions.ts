import { groupBy, memoize } from '../collections.ts';
import type { Target } from '../knowledge/target.ts';
import {
  constantTruth,
  descendants,
  type Body,
  type Expression,
  type HostRelease,
  type JinjaNode,
  type StatementOf,
} from '../syntax/jinja/index.ts';

/** Finds the texts in which a template may ask about the release. */
export const ASKS_FOR_RELEASE = /saltversion|salt_version|pythonversion|test\.version\b/;

export function hostRelease({ label, pythons }: Target): HostRelease {
  return { version: label, python: pythons.length === 1 ? pythons[0] : undefined };
}

/**
 * Whether a condition holds on a release; undefined where that takes more than the release to tell. Given the
 * template's `body`, it sees through variables that are set once.
 */
export function releaseDecides(expression: Expression, target: Target, body?: Body): boolean | undefined {
  const environment = { globals: 'any', saltFunctions: true, release: hostRelease(target) } as const;
  return constantTruth(expression, environment, body ? releaseVariables(body) : []);
}

/** Whether a condition depends on the release, decidably or not. */
export function asksForRelease(expression: Expression, body: Body): boolean {
  return mentionsRelease(expression, releaseVariables(body));
}

export function nodesOf(expression: Expression): JinjaNode[] {
  return [...descendants([{ kind: 'do', value: expression, start: expression.start, end: expression.end }])];
}

function mentionsRelease(expression: Expression, variables: readonly StatementOf<'set'>[]): boolean {
  return nodesOf(expression).some((node) => {
    if (node.kind === 'constant') return typeof node.value === 'string' && ASKS_FOR_RELEASE.test(node.value);
    if (node.kind !== 'name') return false;
    return ASKS_FOR_RELEASE.test(node.name) || variables.some((variable) => nameSetBy(variable) === node.name);
  });
}

/** The top-level assignments that derive from the release, of names that nothing else sets. */
const releaseVariables = memoize((body: Body): readonly StatementOf<'set'>[] => {
  const assignments = groupBy(descendants(body), nameSetBy);
  const variables: StatementOf<'set'>[] = [];
  for (const statement of body) {
    if (statement.kind !== 'set' || assignments.get(nameSetBy(statement) ?? '')?.length !== 1) continue;
    if (mentionsRelease(statement.value, variables)) variables.push(statement);
  }
  return variables;
});

function nameSetBy(node: JinjaNode): string | undefined {
  const isBinding = node.kind === 'set' || node.kind === 'set-block' || node.kind === 'for';
  return isBinding && node.target.kind === 'name' ? node.target.name : undefined;
}
