import { isDeclared } from '../knowledge/extensions.ts';
import { knowsModulesOf, type Absence } from '../knowledge/module-records.ts';
import { findModule, functionAbsence, moduleAbsence, moduleNames, type SaltModule } from '../knowledge/modules.ts';
import type { Version } from '../knowledge/version.ts';
import { customModulesOf } from '../plugins/custom-modules.ts';
import { shipsFile } from '../plugins/shadows.ts';
import { nearestName } from '../wording/suggest.ts';
import type { Project } from '../workspace/project.ts';
import type { SaltCall } from './calls.ts';

/** What Salt's loader makes of a call. With `outside`, the tree or an extension answers it, or we cannot tell. */
export type Resolution =
  | { readonly outcome: 'outside' }
  | {
      readonly outcome: 'core';
      readonly module: SaltModule;
      /** A file of the tree that lacks the function, and is loaded in place of Salt's file of that name. */
      readonly hiddenBy?: string;
    }
  | { readonly outcome: 'stranded'; readonly needs: string }
  | {
      readonly outcome: 'no-module';
      readonly absence: Absence;
      readonly suggestion?: string;
      readonly isCoreFunction: boolean;
    }
  | {
      readonly outcome: 'no-function';
      readonly absence: Absence;
      readonly suggestion?: string;
      readonly isCustom: boolean;
    };

export function isInSomeRelease({ removedIn, addedIn }: Absence): boolean {
  return (removedIn ?? addedIn) !== undefined;
}

export function resolveCall(
  project: Project,
  { kind, module, function: called }: SaltCall,
  version: Version,
): Resolution {
  const { extensions } = project.configuration;
  if (!knowsModulesOf(version) || isDeclared(extensions, kind, module)) return { outcome: 'outside' };
  const own = customModulesOf(project);
  const custom = own.find(kind, module);
  if (custom.some((each) => called === undefined || each.mayDefine(called))) return { outcome: 'outside' };

  const core = findModule(kind, module, version);
  const absence = called === undefined ? undefined : functionAbsence(kind, module, called, version);
  if (!core && custom.length === 0) {
    const hasFunction = (name: string): boolean =>
      called === undefined ||
      [findModule(kind, name, version), ...own.find(kind, name)].some((each) => each?.functions.has(called));
    const gone = moduleAbsence(kind, module, version) ?? {};
    const names = isInSomeRelease(gone)
      ? []
      : [...moduleNames(kind, version), ...own.ofKind(kind).flatMap((each) => each.names)];
    const candidates = names.filter(hasFunction);
    const suggestion =
      nearestName(module, candidates) ?? candidates.find((name) => called !== undefined && isShortSlip(module, name));
    return { outcome: 'no-module', absence: gone, suggestion, isCoreFunction: !absence || isInSomeRelease(absence) };
  }
  if (called !== undefined && absence) {
    if (
      kind === 'modules' &&
      findModule('wrapper', module, version)?.functions.has(called) &&
      !isInSomeRelease(absence)
    ) {
      return { outcome: 'outside' };
    }
    const functions = [core, ...custom].flatMap((each) => [...(each?.functions ?? [])]);
    // States are named for the result, and people write the verb.
    const suggestion =
      nearestName(called, functions) ??
      functions.find((name) => /^(?:e?d|n?ing)$/.test(name.slice(called.length)) && name.startsWith(called));
    return { outcome: 'no-function', absence, suggestion, isCustom: custom.length > 0 };
  }
  if (!core) return { outcome: 'outside' };
  const [needed = ''] = core.strandedBy?.split('.') ?? [];
  const isSupplied = own.find('modules', needed).length > 0 || isDeclared(extensions, 'modules', needed);
  const hiddenBy = custom.find(({ fileName }) => fileName === module && shipsFile(kind, module, version))?.path;
  return core.strandedBy === undefined || isSupplied
    ? { outcome: 'core', module: core, hiddenBy }
    : { outcome: 'stranded', needs: core.strandedBy };
}

/** A name of three letters is too short for `nearestName`, but here the function bears the guess out. */
function isShortSlip(written: string, name: string): boolean {
  return written.length === 3 && nearestName(`${written}.py`, [`${name}.py`]) !== undefined;
}
