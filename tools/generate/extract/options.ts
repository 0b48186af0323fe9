import { argument, calledName, dottedName, type Call, type Expression, type Scope } from '../python/model.ts';
import { origins, owningScope, possibleStrings, stringsIn } from '../python/values.ts';

/** Where a value is looked for: in the provider, profile or map entry (`vm`), or in the global settings. */
export type Level = 'vm' | 'global';
export type OptionReads = Readonly<Record<Level, ReadonlySet<string>>>;

/** What a module calls its settings dictionaries, beyond the names that all of Salt uses. */
export interface SettingsNames {
  readonly vm?: readonly string[];
  readonly global?: readonly string[];
}

const lookUpFunctions = new Set(['get_cloud_config_value', 'get_config_value']);
const readingMethods = new Set(['get', 'pop', 'setdefault', 'has_key']);
const optionName = /^[a-z][\w.-]*$/i;

/** The names of the settings that the given functions read. */
export function optionsRead(scopes: readonly Scope[], names: SettingsNames = {}): OptionReads {
  const reads = { vm: new Set<string>(), global: new Set<string>() };

  function record(levels: readonly Level[], keys: () => string[]): void {
    if (levels.length === 0) return;
    for (const key of keys().filter((key) => optionName.test(key))) {
      for (const level of levels) reads[level].add(key);
    }
  }

  function levelsOf(dictionary: Expression): Level[] {
    return origins(dictionary).flatMap((origin) => levelOf(origin, names) ?? []);
  }

  /** For a variable that runs over a settings dictionary's keys. */
  function levelsOfKey(key: Expression): Level[] {
    return origins(key).flatMap((origin) => (origin.kind === 'item' ? levelsOf(origin.iterable) : []));
  }

  function readCall(call: Call): void {
    const key = argument(call, 0, 'name');
    if (!key) return;
    if (lookUpFunctions.has(calledName(call))) {
      record(levelsSearched(call), () => possibleStrings(key));
    } else if (call.callee.kind === 'attribute' && readingMethods.has(call.callee.name)) {
      record(levelsOf(call.callee.object), () => possibleStrings(key));
    }
  }

  for (const scope of scopes) {
    if (scope.keywordsParameter && names.vm?.includes(scope.keywordsParameter)) {
      // Settings passed as `**settings` fill the named parameters too.
      record(['vm'], () => scope.parameters);
    }
    for (const use of scope.uses) {
      if (use.kind === 'call') readCall(use);
      if (use.kind === 'subscript') record(levelsOf(use.object), () => possibleStrings(use.index));
      if (use.kind === 'equality') record(levelsOfKey(use.left), () => possibleStrings(use.right));
      if (use.kind === 'membership') {
        record(levelsOf(use.right), () => possibleStrings(use.left));
        record(levelsOfKey(use.left), () => stringsIn(use.right));
      }
    }
  }
  return reads;
}

export function mergeReads(all: readonly OptionReads[]): OptionReads {
  return {
    vm: new Set(all.flatMap((reads) => [...reads.vm])),
    global: new Set(all.flatMap((reads) => [...reads.global])),
  };
}

function levelsSearched(lookUp: Call): Level[] {
  const searchGlobal = argument(lookUp, 4, 'search_global');
  const levels: Level[] = searchGlobal?.kind === 'boolean' && !searchGlobal.value ? [] : ['global'];
  return argument(lookUp, 1, 'vm_')?.kind === 'dictionary' ? levels : [...levels, 'vm'];
}

function levelOf(expression: Expression, names: SettingsNames): Level | undefined {
  const name = dottedName(expression);
  if (name === '__opts__' || names.global?.includes(name)) return 'global';
  if (names.vm?.includes(name) || isVmParameter(expression) || isProviderOrProfile(expression)) return 'vm';
  return undefined;
}

/** Only as a parameter: drivers also use `vm_` for a machine that the cloud's API returned. */
function isVmParameter(expression: Expression): boolean {
  if (expression.kind !== 'name') return false;
  const scope = owningScope(expression.name, expression.scope);
  if (!scope?.parameters.includes(expression.name)) return false;
  return expression.name === 'vm_' || (scope.name === 'create' && scope.parameters[0] === expression.name);
}

/** `get_configured_provider()`, `opts['profiles'][name]` or `opts['providers'][alias][driver]`. */
function isProviderOrProfile(expression: Expression): boolean {
  if (expression.kind === 'call' && calledName(expression) === 'get_configured_provider') return true;
  const parent = indexing(indexing(expression)?.object);
  return isText(parent?.index, 'profiles') || isText(indexing(parent?.object)?.index, 'providers');
}

function indexing(expression: Expression | undefined): { object: Expression; index?: Expression } | undefined {
  if (expression?.kind === 'subscript') return expression;
  if (expression?.kind !== 'call' || expression.callee.kind !== 'attribute') return undefined;
  return expression.callee.name === 'get'
    ? { object: expression.callee.object, index: expression.positional[0] }
    : undefined;
}

function isText(expression: Expression | undefined, text: string): boolean {
  return expression?.kind === 'string' && expression.value === text;
}
