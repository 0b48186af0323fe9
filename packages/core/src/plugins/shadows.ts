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
    return { span, kind, name: module.fileName, replacesFile: true, overridden: shared?.overridden ?? [] };
  }
  return shared && kind !== 'grains' ? { span, kind, replacesFile: false, ...shared } : undefined;
}
