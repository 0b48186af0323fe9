import { selects, withSelection, type Selection } from '../workspace/rule-selection.ts';
import { newestOf, supportedTargets, targetFor, type Python, type Target } from '../knowledge/target.ts';
import type { FileSystem } from '../workspace/file-system.ts';
import { pathMatcher } from '../workspace/path-patterns.ts';
import { relative } from '../workspace/paths.ts';
import { Project } from '../workspace/project.ts';
import { findScopes, type Scope } from '../workspace/scopes.ts';
import { Workspace } from '../workspace/workspace.ts';
import { Analysis } from './analysis.ts';
import type { Rule } from './rule.ts';

export interface Request {
  readonly fileSystem: FileSystem;
  readonly rules: readonly Rule[];
  /** Absolute, as `paths` are. */
  readonly cwd: string;
  readonly paths: readonly string[];
  readonly configurationPath?: string;
  readonly python?: Python;
  /** Adds to what the configuration selects and skips. */
  readonly selection?: Selection;
  /** Adds to `exclude_paths`, with patterns relative to `cwd`. */
  readonly excluded?: readonly string[];
  /** The numbered rules also get a file of any other kind, if it is one of `paths`. */
  readonly takesAnyNamedFile?: boolean;
  /** Whether a walk leaves out what git ignores. By default a lint and an upgrade do. */
  readonly gitignore?: boolean;
  /** What earlier runs have read. It counts only if that was of the same `fileSystem`. */
  readonly workspace?: Workspace;
  /** Called with each file as it is done, once for each release. */
  readonly onProgress?: (path: string) => void;
}

export interface Outcome {
  /** The files that were asked for and that some model took. */
  readonly filesChecked: readonly string[];
  /** What the user should know about the run itself. */
  readonly notices: readonly string[];
  /** What kept a part of the run from being done. */
  readonly failures: readonly string[];
}

/** What every command shares: finding the files, choosing releases, and keeping track of how the run went. */
export class Run {
  readonly scopes: readonly Scope[];
  /** The files to report on. */
  readonly paths: ReadonlySet<string>;
  readonly workspace: Workspace;
  private readonly analyses: Analysis[] = [];
  private readonly notices = new Set<string>();
  private readonly missing: readonly string[];
  private readonly isExcluded: (path: string) => boolean;

  /** @param isMove The run compares two releases, in which the numbered rules have no part. */
  constructor(
    private readonly request: Request,
    private readonly isMove = false,
  ) {
    const { workspace, fileSystem } = request;
    this.workspace = workspace?.fileSystem === fileSystem ? workspace : new Workspace(fileSystem);
    this.missing = request.paths.filter((path) => !this.workspace.kind(path));
    const paths = request.paths.filter((path) => this.workspace.kind(path));
    this.isExcluded = pathMatcher(request.excluded ?? [], request.cwd);
    this.scopes = findScopes(this.workspace, { ...request, paths }).map((scope) => this.narrowed(scope));
    this.paths = new Set([
      ...this.scopes.flatMap(({ files }) => files),
      ...this.workspace.unreadableDirectories.keys(),
    ]);
  }

  /** The scope, less the files and the rules that are not wanted. */
  private narrowed(scope: Scope): Scope {
    const { selection: asked = {}, rules } = this.request;
    const { selection } = scope.configuration;
    // A file written for the Python salt-lint may select numbered rules alone, and must not silence an upgrade.
    const only = this.isMove
      ? selection.only?.filter((selector) => rules.some((rule) => !rule.classic && selects(selector, rule)))
      : selection.only;
    return {
      ...scope,
      files: scope.files.filter((path) => !this.isExcluded(path)),
      configuration: withSelection({ ...scope.configuration, selection: { ...selection, only } }, asked, rules),
    };
  }

  readonly notify = (notice: string): void => {
    this.notices.add(notice);
  };

  target(written: string, scope?: Scope): Target {
    const python = this.request.python ?? scope?.configuration.python;
    const target = targetFor(written, python);
    if (target.label !== target.version) {
      this.notify(`Salt ${target.label} is newer than the data; using what is known of ${target.version}`);
    }
    if (python !== undefined && !target.pythons.includes(python)) {
      this.notify(`Salt ${target.label} runs only on Python ${target.pythons.join()}`);
    }
    return target;
  }

  /** The release that the user named, here or in the configuration; failing that, one for each supported line. */
  targets(written: string | undefined, scope: Scope): Target[] {
    const named = written ?? scope.configuration.saltVersion;
    return named === undefined ? supportedTargets() : [this.target(named, scope)];
  }

  analyse(scope: Scope, targets: readonly Target[]): Analysis {
    const { rules, cwd, takesAnyNamedFile, onProgress } = this.request;
    const newest = newestOf(targets);
    const project = new Project(this.workspace, scope, cwd);
    const analysis = new Analysis(
      rules,
      { project, scope, newest, takesAnyNamedFile, notify: this.notify },
      onProgress,
    );
    this.analyses.push(analysis);
    scope.configuration.notices.forEach(this.notify);
    return analysis;
  }

  outcome(): Outcome {
    const { cwd, paths } = this.request;
    const read = new Set(this.analyses.flatMap(({ filesRead }) => [...filesRead]));
    const passedOver = paths.filter((path) => this.workspace.kind(path) === 'file' && !read.has(path));
    const unlisted = [...this.workspace.unreadableDirectories].filter(
      ([path]) => this.paths.has(path) && !read.has(path),
    );
    const reasonFor = (path: string): string => {
      if (!this.paths.has(path)) return `${this.isExcluded(path) ? '--exclude' : 'exclude_paths'} covers it`;
      const { unreadable, foreignEncoding } = this.workspace.open(path);
      if (unreadable !== undefined) return unreadable;
      return foreignEncoding?.kind === 'binary'
        ? 'it is a binary file'
        : 'it is of no kind that salt-lint knows; to give it one, use `kinds` in .salt-lint';
    };
    const filesChecked = [...read].filter((path) => this.paths.has(path)).sort();
    return {
      filesChecked,
      notices: [
        ...this.notices,
        ...passedOver.map((path) => `${relative(cwd, path)} was not checked: ${reasonFor(path)}`),
        ...unlisted.map(([path, reason]) => `${relative(cwd, path)} was not searched: ${reason}`),
      ],
      failures: [
        ...this.missing.map((path) => `${relative(cwd, path)}: no such file or folder`),
        ...this.analyses.flatMap(({ crashes }) => Array.from(crashes, ([rule, error]) => describeCrash(rule, error))),
      ],
    };
  }
}

function describeCrash(rule: string, error: unknown): string {
  return rule.startsWith('custom/') && error instanceof Error
    ? `your rule ${rule} failed in ${error.message}`
    : `rule ${rule} failed, which is a bug in salt-lint: ${String(error)}`;
}
