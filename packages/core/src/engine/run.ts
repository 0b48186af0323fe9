import { newestOf, supportedTargets, targetFor, type Python, type Target } from '../knowledge/target.ts';
import { joinWords } from '../wording/phrases.ts';
import type { FileSystem } from '../workspace/file-system.ts';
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

  constructor(private readonly request: Request) {
    const { workspace, fileSystem } = request;
    this.workspace = workspace?.fileSystem === fileSystem ? workspace : new Workspace(fileSystem);
    this.missing = request.paths.filter((path) => !this.workspace.kind(path));
    const paths = request.paths.filter((path) => this.workspace.kind(path));
    this.scopes = findScopes(this.workspace, { ...request, paths });
    this.paths = new Set([
      ...this.scopes.flatMap(({ files }) => files),
      ...this.workspace.unreadableDirectories.keys(),
    ]);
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
    const { rules, cwd } = this.request;
    const newest = newestOf(targets);
    const project = new Project(this.workspace, scope, cwd);
    const analysis = new Analysis(rules, { project, scope, newest, notify: this.notify }, this.request.onProgress);
    this.analyses.push(analysis);
    const { path, foreignKeys } = scope.configuration;
    if (path !== undefined && foreignKeys.length > 0) {
      this.notify(`${relative(cwd, path)}: ignoring ${joinWords(foreignKeys)}, which the Python salt-lint reads`);
    }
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
      if (!this.paths.has(path)) return 'exclude_paths covers it';
      const { unreadable, foreignEncoding } = this.workspace.open(path);
      if (unreadable !== undefined) return unreadable;
      return foreignEncoding?.kind === 'binary'
        ? 'it is a binary file'
        : 'it is of no kind that salt-lint knows; to give it one, use `kinds` in .salt-lint';
    };
    return {
      filesChecked: [...read].filter((path) => this.paths.has(path)).sort(),
      notices: [
        ...this.notices,
        ...passedOver.map((path) => `${relative(cwd, path)} was not checked: ${reasonFor(path)}`),
        ...unlisted.map(([path, reason]) => `${relative(cwd, path)} was not searched: ${reason}`),
      ],
      failures: [
        ...this.missing.map((path) => `${relative(cwd, path)}: no such file or folder`),
        ...this.analyses.flatMap(({ crashes }) =>
          Array.from(crashes, ([rule, error]) => `rule ${rule} failed, which is a bug in salt-lint: ${String(error)}`),
        ),
      ],
    };
  }
}
