import data from '../../data/curated/states.json' with { type: 'json' };
import { lazy, remember, rememberSome } from '../collections.ts';
import type { Severity } from '../severity.ts';
import { namesIn } from './module-records.ts';
import { inRange, type Version, type VersionRange } from './version.ts';

// `data/formats/curated-states.schema.json` describes each field. Functions are named `KIND.MODULE.FUNCTION`.

export interface RetiredArgument {
  readonly functions: readonly string[];
  readonly argument: string;
  readonly releases: VersionRange;
  readonly replacement?: string;
  readonly isSafe?: boolean;
  readonly fails?: boolean;
  readonly effect?: string;
  readonly advice?: string;
}

/** A regression or a change of behaviour in some calls of a function. */
export interface CallNote {
  readonly id: string;
  readonly functions: readonly string[];
  readonly with?: string;
  readonly without?: readonly string[];
  readonly ifTreeMentions?: string;
  readonly unlessTreeMentions?: string;
  readonly releases: VersionRange;
  readonly from?: VersionRange;
  readonly python?: number;
  readonly severity: Severity;
  readonly topic: string;
  readonly message: string;
  readonly help: string;
  readonly source: string;
}

export interface ArgumentDemand {
  readonly functions: readonly string[];
  readonly onlyWith?: readonly string[];
  readonly refuses?: Readonly<Record<string, string>>;
  readonly choices?: Readonly<Record<string, readonly string[]>>;
  readonly exclusive?: readonly string[];
  readonly absoluteName?: { readonly unless: readonly string[] };
  readonly fetchesSource?: boolean;
}

const globalsByVersion = new Map<Version, ReadonlySet<string>>();

/** The arguments that Salt itself takes out of any state. */
export function globalArguments(version: Version): ReadonlySet<string> {
  return remember(globalsByVersion, version, () => new Set(namesIn(data.globalArguments.byRelease, version)));
}

export function renamedFunction(name: string): string | undefined {
  return lookUp(data.renamedFunctions.names, name);
}

export function renamedModule(kind: string, module: string): string | undefined {
  return lookUp(data.renamedModules.names, `${kind}.${module}`);
}

export function mistakenArgument(module: string, argument: string): string | undefined {
  return lookUp(data.mistakenArguments.names, `${module}.${argument}`);
}

/** Those besides `name` that a state function, written `MODULE.FUNCTION`, has no default for on any release. */
export function requiredArguments(name: string): string[] {
  return lookUp(data.requiredArguments.names, name)?.split(' ') ?? [];
}

/** For a state function, written `MODULE.FUNCTION`. */
export function argumentDemands(name: string): ArgumentDemand[] {
  const all: readonly ArgumentDemand[] = data.argumentDemands;
  return all.filter(({ functions }) => functions.includes(name));
}

export function topFileMatchers(version: Version): string[] {
  return namesIn(data.topFileMatchers.byRelease, version);
}

export function readsJinjaHeader(version: Version): boolean {
  return inRange(version, data.jinjaHeader.releases);
}

/** Whether a requisite fails that names an SLS with no states of its own. */
export function refusesStatelessSls(kind: keyof typeof data.statelessSls.refusedIn, version: Version): boolean {
  return inRange(version, data.statelessSls.refusedIn[kind]);
}

/** How the parameters of a commonly mined execution function begin. */
export function minedParameters(name: string): { required: string[]; firstOptional?: string } | undefined {
  const parameters = lookUp(data.minedFunctions.names, name)?.split(' ');
  return (
    parameters && {
      required: parameters.filter((each) => !each.endsWith('=')),
      firstOptional: parameters.find((each) => each.endsWith('='))?.slice(0, -1),
    }
  );
}

const retiredNames = lazy(() => new Set(data.retiredArguments.map(({ argument }) => argument)));

export function wasEverRetired(argument: string): boolean {
  return retiredNames().has(argument);
}

export function retiredArgument(name: string, argument: string, version: Version): RetiredArgument | undefined {
  const all: readonly RetiredArgument[] = data.retiredArguments;
  return all.find((each) => each.argument === argument && covers(each, name) && inRange(version, each.releases));
}

const notesByName = { regressions: new Map<string, CallNote[]>(), changes: new Map<string, CallNote[]>() };

export function callNotes(list: 'regressions' | 'changes', name: string): readonly CallNote[] {
  return rememberSome(notesByName[list], name, () =>
    (data[list] as readonly CallNote[]).filter((note) => covers(note, name)),
  );
}

function covers({ functions }: { readonly functions: readonly string[] }, name: string): boolean {
  return functions.some((each) => (each.endsWith('*') ? name.startsWith(each.slice(0, -1)) : each === name));
}

function lookUp(table: Readonly<Record<string, string>>, key: string): string | undefined {
  return Object.hasOwn(table, key) ? table[key] : undefined;
}
