import type { ModuleKind } from '../../knowledge/module-kinds.ts';
import { findModule, moduleNames } from '../../knowledge/modules.ts';
import type { Version } from '../../knowledge/version.ts';
import { customModulesOf } from '../../plugins/custom-modules.ts';
import { loadModule } from '../../plugins/loader.ts';
import type { Span } from '../../source/source-file.ts';
import { bracketedItems, outline } from '../../syntax/python/outline.ts';
import { functionDescription } from '../descriptions.ts';
import { paragraph } from '../documentation.ts';
import { lineNote } from '../releases.ts';
import type { Scene } from '../scene.ts';
import type { Candidate } from '../syntax/cursor.ts';

/** A function that Salt's loader is asked for. */
export interface Callee {
  readonly kind: ModuleKind;
  readonly module: string;
  readonly name: string;
}

interface CustomFunction {
  readonly span: Span;
  /** Without their defaults, which may be secrets. */
  readonly parameters: readonly string[];
}

/** Salt itself calls `mod_watch` and its kin, and on Windows `pkg` borrows some execution functions. */
const NOT_STATES = /\.mod_|^pkg\.(?:genrepo|get_repo_data|refresh_db)$/;

export function calleeOf(kind: ModuleKind, dotted: string): Callee | undefined {
  const [, module, name] = /^([\w-]+)\.(\w+)$/.exec(dotted) ?? [];
  return module === undefined || name === undefined ? undefined : { kind, module, name };
}

/** The tree's own definitions of a function. They take the place of Salt's. */
export function customFunctions(scene: Scene, { kind, module, name }: Callee): CustomFunction[] {
  const modules = customModulesOf(scene.project).find(kind, module);
  return modules
    .filter(({ functions }) => functions.has(name))
    .map(({ path, fileName }) => {
      const source = scene.source(path);
      const header = loadModule(fileName, outline(source.text)).functions.get(name)?.text ?? '';
      const defined = /def +(\w+)/.exec(header)?.[1] ?? name;
      const match = new RegExp(`^[ \\t]*(?:async +)?def +${defined}\\b`, 'm').exec(source.text);
      const end = match && match.index + match[0].length;
      const parameters = bracketedItems(header).flatMap((item) => /^\*{0,2}\w+/.exec(item)?.[0] ?? []);
      return { span: end === null ? source.start : source.span(end - defined.length, end), parameters };
    });
}

export function moduleCandidates(scene: Scene, kind: ModuleKind): Candidate[] {
  const has = (label: string, version: Version): boolean => {
    const module = findModule(kind, label, version);
    return module !== undefined && module.strandedBy === undefined;
  };
  const custom = customModulesOf(scene.project)
    .ofKind(kind)
    .flatMap(({ names, path }) =>
      names.map((label): Candidate => ({ label, sort: 'module', detail: scene.pathOf(path) })),
    );
  const shipped = [...new Set(scene.versions.flatMap((version) => moduleNames(kind, version)))]
    .filter((label) => scene.versions.some((version) => has(label, version)))
    .map((label): Candidate => ({ label, sort: 'module', detail: lineNote(scene, (version) => has(label, version)) }));
  return [...custom, ...shipped];
}

/** @param prefix What the label has before the function's own name. */
export function functionCandidates(scene: Scene, kind: ModuleKind, module: string, prefix = ''): Candidate[] {
  const has = (name: string, version: Version): boolean =>
    findModule(kind, module, version)?.functions.has(name) === true;
  const isForUsers = (name: string): boolean => kind !== 'states' || !NOT_STATES.test(`${module}.${name}`);
  const custom = customModulesOf(scene.project)
    .find(kind, module)
    .flatMap(({ functions, path }) =>
      [...functions]
        .filter(isForUsers)
        .map((name): Candidate => ({ label: prefix + name, sort: 'function', detail: scene.pathOf(path) })),
    );
  const names = scene.versions.flatMap((version) => [...(findModule(kind, module, version)?.functions ?? [])]);
  const shipped = [...new Set(names)].filter(isForUsers).map((name): Candidate => {
    const description = functionDescription(kind, module, name);
    const detail = lineNote(scene, (version) => has(name, version));
    // Those that are described are the ones that most trees use.
    return {
      label: prefix + name,
      sort: 'function',
      detail,
      documentation: paragraph(description),
      rank: description ? 1 : 2,
    };
  });
  return [...custom, ...shipped];
}

/** Execution functions are thousands, so the modules come first, and their functions once the dot is there. */
export function dottedCandidates(scene: Scene, kind: ModuleKind, typed: string, prefix = ''): Candidate[] {
  const module = /^([\w-]+)\./.exec(typed.slice(prefix.length))?.[1];
  if (module !== undefined) return functionCandidates(scene, kind, module, `${prefix}${module}.`);
  return moduleCandidates(scene, kind).map((each) => ({ ...each, label: prefix + each.label }));
}
