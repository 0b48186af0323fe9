import data from '../../data/generated/modules.json' with { type: 'json' };
import { lazy, memoize, remember, rememberSome } from '../collections.ts';
import { replacementOf, type Replacement } from './extensions.ts';
import type { ModuleKind } from './module-kinds.ts';
import { absenceFrom, namesIn, own, rangeOfName, type Absence, type ModuleRecord } from './module-records.ts';
import { inRange, type Version, type VersionRange } from './version.ts';

export interface Signature {
  /** Those of the signature, and those that the body takes out of `**kwargs` by name. */
  readonly arguments: ReadonlySet<string>;
  /**
   * What becomes of any other: there is no `**kwargs`, nothing looks at it, or it goes where we cannot follow.
   * A state that watches another also hands its arguments to the `mod_watch` of its module.
   */
  readonly others: 'rejected' | 'ignored' | 'unknown';
  /** It pools the functions of several platforms, of which one names its arguments and another passes them on. */
  readonly isMixed: boolean;
}

/** All that loads under one name in one release, whatever the platform. */
export interface SaltModule {
  readonly functions: ReadonlySet<string>;
  /** It may have more functions: it makes them as it loads, or is of a kind whose functions only Salt calls. */
  readonly open: boolean;
  /** For a state module that is shipped but cannot load, the missing execution function that it waits for. */
  readonly strandedBy?: string;
  /** Known for every state function, and for any other function that has ever lost an argument. */
  signature(name: string): Signature | undefined;
}

export interface ModuleHistory {
  readonly releases: VersionRange;
  readonly replacement?: Replacement;
}

const versionsOf = memoize<ModuleRecord, Map<Version, SaltModule | undefined>>(() => new Map());

/** Ask `knowsModulesOf` before calling a module missing. An older release gets the facts of the oldest known one. */
export function findModule(kind: ModuleKind, name: string, version: Version): SaltModule | undefined {
  const record = recordOf(kind, name);
  if (!record) return undefined;
  return remember(versionsOf(record), version, () => {
    if (!inRange(version, record.releases)) return undefined;
    const functions = lazy(() => new Set(namesIn(record.functions, version)));
    const signatures = new Map<string, Signature | undefined>();
    return {
      get functions() {
        return functions();
      },
      open: !record.functions || (record.open !== undefined && inRange(version, record.open)),
      strandedBy: namesIn(record.stranded, version)[0],
      signature: (called) =>
        rememberSome(signatures, called, () => {
          const table = functions().has(called) ? own(record.arguments, called) : undefined;
          return table && toSignature(namesIn(table, version));
        }),
    };
  });
}

export function moduleNames(kind: ModuleKind, version: Version): string[] {
  return Object.entries(recordsOf(kind)).flatMap(([name, { releases }]) => (inRange(version, releases) ? name : []));
}

export function isModuleOfSomeRelease(kind: ModuleKind, name: string): boolean {
  return recordOf(kind, name) !== undefined;
}

/** Undefined for a name that no release has had. */
export function moduleHistory(kind: ModuleKind, name: string): ModuleHistory | undefined {
  const record = recordOf(kind, name);
  return record && { releases: record.releases, replacement: replacementOf(kind, name) };
}

/** A function, or an argument of it, is in the releases that all of these ranges hold. Undefined if it never was. */
export function functionRanges(
  kind: ModuleKind,
  module: string,
  name: string,
  argument?: string,
): VersionRange[] | undefined {
  const record = recordOf(kind, module);
  const ranges = [record?.releases, rangeOfName(record?.functions, name)];
  if (argument !== undefined) ranges.push(rangeOfName(own(record?.arguments, name), argument));
  return ranges.every((range) => range !== undefined) ? ranges : undefined;
}

/** Undefined when the release has the module, or is older than the data. */
export function moduleAbsence(kind: ModuleKind, name: string, version: Version): Absence | undefined {
  return absenceFrom(version, recordOf(kind, name)?.releases);
}

/** Undefined when the release has the function or may have it, or is older than the data. */
export function functionAbsence(kind: ModuleKind, module: string, name: string, version: Version): Absence | undefined {
  const found = findModule(kind, module, version);
  if (found?.open || found?.functions.has(name)) return undefined;
  const record = recordOf(kind, module);
  return absenceFrom(version, record?.releases, rangeOfName(record?.functions, name));
}

/** Undefined when the function names the argument, or has no known signature. `Signature.others` says what follows. */
export function argumentAbsence(
  kind: ModuleKind,
  module: string,
  name: string,
  argument: string,
  version: Version,
): Absence | undefined {
  const record = recordOf(kind, module);
  const table = own(record?.arguments, name);
  if (!record || !table) return undefined;
  return absenceFrom(version, record.releases, rangeOfName(record.functions, name), rangeOfName(table, argument));
}

function toSignature(names: readonly string[]): Signature {
  return {
    arguments: new Set(names.filter((name) => !name.startsWith('*'))),
    others: names.includes('**?') ? 'unknown' : names.includes('**') ? 'ignored' : 'rejected',
    isMixed: names.includes('**?') && names.includes('**'),
  };
}

function recordsOf(kind: ModuleKind): Readonly<Record<string, ModuleRecord>> {
  return data[kind];
}

function recordOf(kind: ModuleKind, name: string): ModuleRecord | undefined {
  return own(recordsOf(kind), name);
}
