import { isDeclared, mayHaveReturned } from '../knowledge/extensions.ts';
import type { ModuleKind } from '../knowledge/module-kinds.ts';
import type { Absence } from '../knowledge/module-records.ts';
import { findModule, functionAbsence, moduleAbsence, moduleNames } from '../knowledge/modules.ts';
import type { Target } from '../knowledge/target.ts';
import { nearestName } from '../wording/suggest.ts';
import type { Project } from '../workspace/project.ts';
import { customModulesOf } from './custom-modules.ts';

/** A module, or a function of one, that neither Salt, the tree nor a declared extension supplies. */
export interface Unsupplied extends Absence {
  readonly kind: ModuleKind;
  readonly module: string;
  /** Set when the module is there, and only this function is not. */
  readonly missingFunction?: string;
  /** For a name that no release has had, the one that it is a slip for. */
  readonly suggestion?: string;
  /** The release is newer than the data, and may have the module back. */
  readonly mayBeBack?: boolean;
}

/**
 * @param name `module` or `module.function`.
 * @returns Undefined also for a name that Salt never had and that is no slip: it may come from another root.
 */
export function findUnsupplied(
  project: Project,
  target: Target,
  kind: ModuleKind,
  name: string,
): Unsupplied | undefined {
  const { version } = target;
  const [module = '', called] = name.split('.');
  const core = findModule(kind, module, version);
  const absence =
    core && called !== undefined
      ? functionAbsence(kind, module, called, version)
      : moduleAbsence(kind, module, version);
  if (!absence || isDeclared(project.configuration.extensions, kind, module)) return undefined;
  const custom = customModulesOf(project).find(kind, module);
  if (custom.some((each) => !core || each.mayDefine(called ?? ''))) return undefined;

  const found = { kind, module, missingFunction: core && called, ...absence };
  if (absence.removedIn ?? absence.addedIn) return { ...found, mayBeBack: mayHaveReturned(kind, module, target) };
  const nearest = core ? nearestName(called ?? '', core.functions) : nearestName(module, moduleNames(kind, version));
  return nearest === undefined ? undefined : { ...found, suggestion: core ? `${module}.${nearest}` : nearest };
}
