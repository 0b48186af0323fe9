import type { ModuleKind } from '../../knowledge/module-kinds.ts';
import { isRequisite } from '../../states/requisites.ts';
import type { Callee } from '../functions/catalogue.ts';
import { keysAbove, scalarsOf, type Node } from '../syntax/nodes.ts';
import { holdsStates, type SlsFile } from './file.ts';

/** What a word of an SLS file is there for. */
export type Place =
  | { readonly at: 'id' | 'extended-id' | 'state-function' | 'reaction' | 'matcher' }
  /** The name of an SLS file. */
  | { readonly at: 'sls'; readonly isListed: boolean; readonly mayBeRelative: boolean }
  /** An argument or, in the long form, the function. The callee's name is empty where none is given. */
  | { readonly at: 'argument'; readonly callee: Callee; readonly call: Node }
  | { readonly at: 'value'; readonly callee: Callee; readonly argument: string }
  /** A function that the state is told to run. */
  | { readonly at: 'call'; readonly kind: ModuleKind }
  /** Directly under a requisite: a module's name, or a bare ID. */
  | { readonly at: 'requisite' }
  | { readonly at: 'target'; readonly module?: string };

export function placeOf(file: SlsFile, node: Node): Place | undefined {
  const keys = keysAbove(node);
  const [first, second] = keys.map(({ word }) => word.text);
  const isScalar = node.kind === 'scalar';
  if (first === 'include') {
    // A pillar's include has options under its name, and a state's has its name under an environment.
    const isName = file.kind === 'pillar' ? keys.length === 1 : isScalar && keys.length <= 2;
    return isName ? { at: 'sls', isListed: true, mayBeRelative: true } : undefined;
  }
  if (file.kind === 'top') {
    if (isScalar && keys.length === 2) return { at: 'sls', isListed: true, mayBeRelative: false };
    return keys.length === 3 && keys[2]?.word.text === 'match' ? { at: 'matcher' } : undefined;
  }
  if (file.kind === 'reactor') return keys.length === 1 && !node.isValue ? { at: 'reaction' } : undefined;
  if (!holdsStates(file)) return undefined;
  if (first === 'exclude') return second === undefined ? undefined : targetOf(second);
  const [id, call, ...rest] = first === 'extend' ? keys.slice(1) : keys;
  if (!id) return { at: first === 'extend' ? 'extended-id' : 'id' };
  return call
    ? placeInCall(
        node,
        call,
        rest.map(({ word }) => word.text),
      )
    : { at: 'state-function' };
}

/** The function under an ID, dotted or in the long form. `except` is a word that is still being typed. */
export function calleeAt(call: Node, except?: Node): Callee {
  const [module = '', dotted] = call.word.text.split('.');
  const listed = scalarsOf(call).find((node) => node !== except && node.parent?.kind === 'item');
  return { kind: 'states', module, name: dotted ?? listed?.word.text ?? '' };
}

function placeInCall(node: Node, call: Node, [argument, inner, ...deeper]: readonly string[]): Place | undefined {
  const callee = calleeAt(call, node);
  const runs = kindRunBy(callee);
  if (argument === undefined) {
    if (node.isValue) return undefined;
    const namesFunction = callee.module === 'module' && node.word.text.includes('.');
    return namesFunction ? { at: 'call', kind: 'modules' } : { at: 'argument', callee, call };
  }
  if (isRequisite(argument)) {
    if (inner === undefined) return node.isValue ? undefined : { at: 'requisite' };
    return deeper.length === 0 && node.kind === 'scalar' ? targetOf(inner) : undefined;
  }
  if (inner !== undefined || node.kind !== 'scalar') return undefined;
  if (argument === 'name' && runs) return { at: 'call', kind: runs };
  if (argument === 'sls' && callee.module === 'salt') return { at: 'sls', isListed: true, mayBeRelative: false };
  return { at: 'value', callee, argument };
}

function targetOf(key: string): Place {
  if (key === 'sls') return { at: 'sls', isListed: false, mayBeRelative: false };
  return { at: 'target', module: key === 'id' ? undefined : key.split('.')[0] };
}

function kindRunBy({ module, name }: Callee): ModuleKind | undefined {
  if (module === 'module' || (module === 'salt' && name === 'function')) return 'modules';
  if (module !== 'salt') return undefined;
  return name === 'runner' ? 'runners' : name === 'wheel' ? 'wheel' : undefined;
}

/** What the first part of a reaction, such as `local.state.apply`, sends it to. */
export function kindOfClient(client: string): ModuleKind | undefined {
  if (['local', 'caller', 'cmd'].includes(client)) return 'modules';
  return client === 'runner' ? 'runners' : client === 'wheel' ? 'wheel' : undefined;
}
