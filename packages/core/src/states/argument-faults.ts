import { argumentDemands } from '../knowledge/states.ts';
import type { Span } from '../source/source-file.ts';
import { UNKNOWN_TEXT } from '../syntax/jinja/index.ts';
import { isScalar, isTruthy, type Entry, type Value } from '../syntax/yaml/value.ts';
import { argumentOf, functionName, textOf, type Declaration } from './declarations.ts';
import type { IncludeGraph } from './graph.ts';
import type { ResolvedCall } from './model.ts';
import { mayGetMore } from './required.ts';

/** An argument that the function has, and fails on. */
export type ArgumentFault = { readonly span: Span; readonly argument: string } & (
  | { readonly kind: 'refused'; readonly meant: string }
  | { readonly kind: 'choice'; readonly value: Value; readonly choices: readonly string[] }
  | { readonly kind: 'conflict'; readonly other: string }
  | { readonly kind: 'relative'; readonly isId: boolean }
);

/** From the root, a home, a drive or a share; or a slot, or a start that only rendering tells. */
const MAY_BE_ABSOLUTE = new RegExp(`^(?:[/\\\\~]|[a-zA-Z]:|__slot__|[a-zA-Z]?${UNKNOWN_TEXT})`);

export function argumentFaults({ call: { state, kind, open }, resolution, graph }: ResolvedCall): ArgumentFault[] {
  if (!state || kind !== 'states' || resolution.outcome !== 'core') return [];
  const demands = argumentDemands(functionName(state)).filter(
    ({ onlyWith }) => onlyWith?.some((name) => argumentOf(state, name)) ?? true,
  );
  return demands.flatMap(({ refuses, choices, exclusive, absoluteName }) => [
    ...Object.entries(refuses ?? {}).flatMap(([argument, meant]): ArgumentFault[] => {
      const span = argumentOf(state, argument)?.key.span;
      return span ? [{ kind: 'refused', span, argument, meant }] : [];
    }),
    ...Object.entries(choices ?? {}).flatMap(([argument, allowed]) => wrongChoice(state, argument, allowed)),
    ...(exclusive ? conflicts(state, exclusive) : []),
    ...(absoluteName && !open && !absoluteName.unless.some((name) => argumentOf(state, name))
      ? relativeName(state, graph)
      : []),
  ]);
}

function wrongChoice(state: Declaration, argument: string, choices: readonly string[]): ArgumentFault[] {
  const value = argumentOf(state, argument)?.value;
  if (!value || !isScalar(value) || !isTruthy(value) || choices.includes(value.text)) return [];
  return value.text.startsWith('__slot__') ? [] : [{ kind: 'choice', span: value.span, argument, value, choices }];
}

function conflicts(state: Declaration, names: readonly string[]): ArgumentFault[] {
  const given = names
    .flatMap((name) => argumentOf(state, name) ?? [])
    .filter(({ value }) => isSurelySet(value))
    .sort((a, b) => a.key.span.start - b.key.span.start);
  const [first, second] = given;
  if (!first || !second || hasTagBetween(first, second)) return [];
  return [{ kind: 'conflict', span: second.key.span, argument: second.name, other: first.name }];
}

function isSurelySet(value: Value): boolean {
  if (value.kind !== 'unknown') return isTruthy(value) === true;
  return value.text.replaceAll(UNKNOWN_TEXT, '').trim() !== '';
}

/** Two conditions that we take apart may exclude each other. */
function hasTagBetween({ key: { span: first } }: Entry, { key: { span: second } }: Entry): boolean {
  return first.start === second.start || first.file.text.slice(first.start, second.start).includes('{%');
}

function relativeName(state: Declaration, graph: IncludeGraph): ArgumentFault[] {
  const given = argumentOf(state, 'name')?.value;
  // Salt takes the ID in place of a name that is not text.
  if (given && given.kind !== 'string' && given.kind !== 'unknown') return [];
  const name = given ? textOf(given) : state.id;
  if (name === undefined || name === '' || MAY_BE_ABSOLUTE.test(name) || argumentOf(state, 'names')) return [];
  if (!given && mayGetMore(state, graph)) return [];
  return [{ kind: 'relative', span: given?.span ?? state.idSpan, argument: 'name', isId: !given }];
}
