import {
  argument,
  calledName,
  callsIn,
  dottedName,
  topLevelFunction,
  type Call,
  type PythonModule,
} from '../python/model.ts';
import { origins, possibleStrings, stringsIn, variable } from '../python/values.ts';
import { optionsRead, type OptionReads } from './options.ts';

export interface DriverModule {
  /** Absent when the loader goes by the file's name. */
  readonly virtualName?: string;
  readonly aliases: readonly string[];
  readonly providerKeys: readonly (readonly string[])[];
  readonly checksProfile: boolean;
  readonly reads: OptionReads;
  readonly imports: ReadonlySet<string>;
}

/** Undefined for a module without `get_configured_provider`, whose providers salt-cloud would discard. */
export function readDriver(module: PythonModule): DriverModule | undefined {
  const providerFunction = topLevelFunction(module, 'get_configured_provider');
  if (!providerFunction) return undefined;
  const checks = callsIn(providerFunction).filter((call) => calledName(call).endsWith('is_provider_configured'));
  return {
    virtualName: virtualName(module),
    // Declaring `__virtual_aliases__` is not enough: the driver stays unloaded unless its check is told of them.
    aliases: checks.flatMap((check) => argument(check, 4, 'aliases') ?? []).flatMap(stringsIn),
    providerKeys: checks.length > 0 ? smallestSets(checks.flatMap(requiredKeys)) : [[]],
    checksProfile: checksProfile(module),
    reads: optionsRead([module.top, ...module.functions]),
    imports: module.imports,
  };
}

/** The name under which Salt's loader offers a module, where the module chooses one. */
export function virtualName(module: PythonModule): string | undefined {
  const candidates = [
    variable(module.top, '__virtualname__'),
    ...(topLevelFunction(module, '__virtual__')?.returns ?? []),
  ];
  return candidates.flatMap((candidate) => possibleStrings(candidate))[0];
}

/** Drops each set of keys that holds another, since meeting the smaller one is enough. */
export function smallestSets(sets: readonly (readonly string[])[]): (readonly string[])[] {
  const kept: (readonly string[])[] = [];
  for (const set of sets.toSorted((left, right) => left.length - right.length)) {
    if (!kept.some((smaller) => smaller.every((key) => set.includes(key)))) kept.push(set);
  }
  return kept;
}

function requiredKeys(check: Call): string[][] {
  const keys = argument(check, 2, 'required_keys');
  if (!keys || (keys.kind === 'string' && keys.value === '')) return [[]];
  const sets = origins(keys).filter((origin) => origin.kind === 'sequence');
  if (sets.length === 0) throw new Error('the required provider keys are not a tuple or list that can be read');
  return sets.map(stringsIn);
}

function checksProfile(module: PythonModule): boolean {
  // A set's iterator reaches what is added on the way, so this walks every function that `create` leads to.
  const reached = new Set(['create']);
  for (const name of reached) {
    const scope = topLevelFunction(module, name);
    for (const call of scope ? callsIn(scope) : []) reached.add(dottedName(call.callee));
  }
  return [...reached].some((name) => name.endsWith('config.is_profile_configured'));
}
