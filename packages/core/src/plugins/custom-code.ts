import { kindByName } from '../identity/targets/discovery.ts';
import type { ModuleKind } from '../knowledge/module-kinds.ts';
import { findModule } from '../knowledge/modules.ts';
import { missingName, type MissingName } from '../knowledge/python.ts';
import type { Target } from '../knowledge/target.ts';
import type { SourceFile } from '../source/source-file.ts';
import {
  readPython,
  type Attempt,
  type Import,
  type Lookup,
  type PythonFile,
  type Reference,
  type Surroundings,
} from '../syntax/python/index.ts';
import { dirname, relative } from '../workspace/paths.ts';
import type { Project } from '../workspace/project.ts';
import { customModulesOf, placeOfModule, type CustomModule } from './custom-modules.ts';
import { findUnsupplied, type Unsupplied } from './names.ts';
import { readPatchNotes } from './patch-notes.ts';

/** A custom module, a helper of one, or an SLS file that is written in Python. */
export type CodeKind = ModuleKind | 'sls';

/** The exceptions that the rules foresee, each with the narrower bases that catch it too. */
const CAUGHT_BY = {
  ImportError: ['ModuleNotFoundError'],
  AttributeError: [],
  KeyError: ['LookupError'],
  NameError: [],
  TypeError: [],
};

/** What `__salt__` holds is not the same for every kind of module, and some have none. */
const CALLS_EXECUTION_MODULES: readonly CodeKind[] = [
  'modules',
  'states',
  'pillar',
  'returners',
  'beacons',
  'engines',
  'renderers',
  'proxy',
  'executors',
  'auth',
  'sdb',
  'thorium',
  'sls',
];

/** One Python file of the tree's, as one release runs it. */
export class CustomCode {
  readonly python: PythonFile;

  constructor(
    readonly source: SourceFile,
    readonly kind: CodeKind,
    private readonly project: Project,
    private readonly target: Target,
  ) {
    this.python = readPython(source);
  }

  /** No Python reads UTF-16, and Python 3 no zero byte. Of other encodings it can be told in a comment. */
  get refusedEncoding(): 'binary' | 'utf-16' | undefined {
    const kind = this.project.workspace.open(this.source.path).foreignEncoding?.kind;
    const isRead = kind === 'single-byte' || (kind === 'binary' && this.target.pythons.includes(2));
    return isRead || this.kind === 'sls' ? undefined : kind;
  }

  /** Whether the code runs under this release, as far as we can tell, with nothing to catch the exception. */
  wouldRaise(surroundings: Surroundings, exception: keyof typeof CAUGHT_BY): boolean {
    const catchers = [exception, ...CAUGHT_BY[exception], 'Exception', 'BaseException'];
    const isCaught = surroundings.attempts.some(({ handles }) => catchers.some((name) => handles.has(name)));
    return !isCaught && this.runs(surroundings);
  }

  runs({ isGuarded, follows }: Surroundings): boolean {
    if (isGuarded) return false;
    if (!follows) return true;
    const { attempt, when } = follows;
    if (this.fails(attempt)) return when === 'failed';
    // A fallback for an import or a name is there for some other release.
    const isFallback =
      attempt.imports.length > 0 ||
      ['NameError', 'AttributeError', 'KeyError'].some((name) => attempt.handles.has(name));
    return when === 'succeeded' || !isFallback;
  }

  missingImport({ name }: Import): MissingName | undefined {
    const missing = missingName(name, this.target);
    return missing && !this.isSuppliedByTree(missing) ? missing : undefined;
  }

  /** Whether this is the `__init__.py` of a package that only Salt's loader runs, and no file of the tree imports. */
  isLoadedAsPackage(): boolean {
    const { project, source, kind } = this;
    const name = source.path.endsWith('/__init__.py') ? placeOfModule(project, source.path)?.fileName : undefined;
    if (name === undefined || kind === 'utils') return false;
    const importsIt = ({ path }: CustomModule): boolean =>
      path.endsWith('.py') &&
      readPython(project.workspace.open(path).source).imports.some((each) => each.name.split('.')[0] === name);
    return kind !== 'sls' && !customModulesOf(project).ofKind(kind).some(importsIt);
  }

  /** Whether this is an SLS file of states, by its folder or else by a key that names a state function. */
  declaresStates(): boolean {
    if (this.kind !== 'sls') return false;
    const { path, text } = this.source;
    const side = kindByName(relative(dirname(this.project.root), path));
    if (side) return side === 'state';
    return [...text.matchAll(/['"](\w+)\.(\w+)['"] *:/g)].some(([, module = '', name = '']) =>
      findModule('states', module, this.target.version)?.functions.has(name),
    );
  }

  /** What a reference names beyond its import, where that is missing. A missing import is a cause of its own. */
  missingAttribute({ name, origins, isAssigned, surroundings }: Reference): MissingName | undefined {
    const missing = name === undefined || isAssigned ? undefined : missingName(name, this.target);
    if (!missing || this.isSuppliedByTree(missing) || !this.wouldRaise(surroundings, 'AttributeError')) {
      return undefined;
    }
    if (surroundings.attempts.some((attempt) => this.fails(attempt))) return undefined;
    // A module that comes later may have been an attribute before.
    if (missing.from === 'salt' && missing.removedIn === undefined) return undefined;
    return origins.some((origin) => this.missingImport(origin)?.name === missing.name) ? undefined : missing;
  }

  /** The kind of module that a lookup reaches, if it is one of Salt's tables. */
  kindReachedBy({ table }: Lookup): ModuleKind | undefined {
    if (table === '__states__') return 'states';
    if (table === '__utils__') return 'utils';
    if (table === '__runners__' || table === '__runner__') return 'runners';
    if (table === '__salt__' && this.kind === 'runners') return 'runners';
    return table === '__salt__' && CALLS_EXECUTION_MODULES.includes(this.kind) ? 'modules' : undefined;
  }

  unsupplied(lookup: Lookup): Unsupplied | undefined {
    const kind = this.kindReachedBy(lookup);
    if (!kind || !/^[\w-]+\.\w+$/.test(lookup.key)) return undefined;
    return findUnsupplied(this.project, this.target, kind, lookup.key);
  }

  /** Whether the file looks for a function of this module before it counts on it, as `__virtual__` often does. */
  testsFor(module: string): boolean {
    const tests = this.source.text.matchAll(/['"]([\w-]+)\.\w+['"]\s+(?:not\s+)?in\s+__\w+__/g);
    return [...tests].some(([, name]) => name === module);
  }

  /** Whether the tree has its own `module.function`, of which the data says nothing. */
  isOverridden(kind: ModuleKind, name: string): boolean {
    const [module = '', called = ''] = name.split('.');
    return customModulesOf(this.project)
      .find(kind, module)
      .some((each) => each.mayDefine(called));
  }

  isMarkedAsPatch(): boolean {
    return readPatchNotes(this.source)?.markers[0] !== undefined;
  }

  private fails({ imports }: Attempt): boolean {
    return imports.some((each) => this.missingImport(each));
  }

  /** Salt puts `_utils` on Python's path, and a module's own folder while it loads the module. */
  private isSuppliedByTree({ name, from }: MissingName): boolean {
    const [top = ''] = name.split('.');
    const supplies = (path: string): boolean => {
      if (!path.endsWith(`/${top}.py`) && !path.endsWith(`/${top}/__init__.py`)) return false;
      const { kind, fileName } = placeOfModule(this.project, path) ?? {};
      return fileName === top && (kind === 'utils' || kind === this.kind) && path !== this.source.path;
    };
    return from !== 'salt' && this.project.files().some(supplies);
  }
}
