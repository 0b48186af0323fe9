import { packageOf, type ModuleKind } from '../knowledge/module-kinds.ts';
import { knowsModulesOf } from '../knowledge/module-records.ts';
import { findModule } from '../knowledge/modules.ts';
import { releasesWithFile } from '../knowledge/python.ts';
import { inRange, type Version } from '../knowledge/version.ts';
import type { Span } from '../source/source-file.ts';
import type { CustomModule } from './custom-modules.ts';

/** A custom module that takes the place of Salt's own, in whole or in part. */
export interface Shadow {
  readonly span: Span;
  readonly kind: ModuleKind;
  /** The name of Salt's file, or else the name that both load under. */
  readonly name: string;
  /** The loader keeps one file of each name, so none of Salt's is loaded. */
  readonly replacesFile: boolean;
  /** Salt's file is tried before this one, so this one's functions count only if something else loaded it earlier. */
  readonly dependsOnOrder: boolean;
  /** The functions that both have. */
  readonly overridden: readonly string[];
}

export function shipsFile(kind: ModuleKind, fileName: string, version: Version): boolean {
  const releases = releasesWithFile(`${packageOf(kind)}.${fileName}`);
  return releases !== undefined && inRange(version, releases);
}

export function shadowOf(module: CustomModule, kind: ModuleKind, span: Span, version: Version): Shadow | undefined {
  if (!knowsModulesOf(version)) return undefined;
  const shared = module.names.flatMap((name) => {
    const core = findModule(kind, name, version);
    const overridden = [...module.functions].filter((each) => core?.functions.has(each));
    // Of a kind whose functions only Salt calls, one module answers to a name.
    return core && (overridden.length > 0 || core.functions.size === 0) ? { name, overridden } : [];
  })[0];
  if (shipsFile(kind, module.fileName, version)) {
    return {
      span,
      kind,
      name: module.fileName,
      replacesFile: true,
      dependsOnOrder: false,
      overridden: shared?.overridden ?? [],
    };
  }
  if (!shared || kind === 'grains') return undefined;
  // The loader tries the file of that very name, then those whose names contain it, the tree's first, and then the rest.
  const dependsOnOrder = shipsFile(kind, shared.name, version) || !module.fileName.includes(shared.name);
  return { span, kind, replacesFile: false, dependsOnOrder, ...shared };
}
