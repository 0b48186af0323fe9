import { homeAbove } from '../cloud/discovery/layout.ts';
import type { CloudModel } from '../cloud/model.ts';
import { lazy } from '../collections.ts';
import type { LintRequest } from '../engine/lint.ts';
import { Run } from '../engine/run.ts';
import { newestOf, type Target } from '../knowledge/target.ts';
import type { Version } from '../knowledge/version.ts';
import type { SourceFile, Span } from '../source/source-file.ts';
import { statesOf, type States } from '../states/states.ts';
import { CONFIGURATION_NAME } from '../workspace/configuration.ts';
import { dirname, isWithin, join, relative } from '../workspace/paths.ts';
import type { Project } from '../workspace/project.ts';
import type { Scope } from '../workspace/scopes.ts';
import type { Inline } from './documentation.ts';

const BRIEF_LENGTH = 32;

/** The models of one project, for the releases that the user is on. */
export class Scene {
  readonly project: Project;
  readonly cloud: CloudModel;
  /** The release that is named or, failing that, one for each supported line. What any of them has is offered. */
  readonly targets: readonly Target[];
  readonly versions: readonly Version[];
  /** The one that files are loaded for. Of the supported lines the oldest serves best: it still has the drivers. */
  readonly target: Target;
  readonly states: () => States;

  constructor(
    run: Run,
    readonly scope: Scope,
    saltVersion: string | undefined,
  ) {
    this.targets = run.targets(saltVersion, scope);
    this.versions = this.targets.map(({ version }) => version);
    const newest = newestOf(this.targets);
    this.target = this.targets[0] ?? newest;
    const { project, cloud } = run.analyse(scope, this.targets);
    this.project = project;
    this.cloud = cloud;
    this.states = lazy(() => statesOf({ project, scope, newest, notify: run.notify }));
  }

  source(path: string): SourceFile {
    return this.project.workspace.open(path).source;
  }

  pathOf(path: string): string {
    return relative(this.project.root, path);
  }

  where({ file, start }: Span): string {
    return `${this.pathOf(file.path)}:${file.position(start).line}`;
  }

  /** Without the outer folders of a long path, which in a list would crowd out the name beside it. */
  briefly(span: Span): string {
    const parts = this.where(span).split('/');
    const first = parts.findIndex((_, index) => parts.slice(index).join('/').length <= BRIEF_LENGTH);
    return first === 0 || parts.length === 1 ? parts.join('/') : `.../${parts.slice(first).join('/')}`;
  }

  linkTo(span: Span): Inline {
    return { code: this.briefly(span), leadsTo: span };
  }
}

/** Undefined for a file that is not there, or that `exclude_paths` covers. */
export function sceneAround(request: LintRequest, path: string): Scene | undefined {
  const run = new Run({ ...request, paths: [path] });
  const [scope] = run.scopes;
  if (!scope || run.workspace.kind(path) !== 'file') return undefined;
  return new Scene(run, { ...scope, root: rootAround(run, scope, request.cwd) }, request.saltVersion);
}

/** With no repository to bound it, a project reaches as far as the open folder, or as the file's /etc/salt does. */
function rootAround({ workspace }: Run, { root, files: [path = ''] }: Scope, cwd: string): string {
  if ([CONFIGURATION_NAME, '.git'].some((name) => workspace.kind(join(root, name)))) return root;
  const wider = [homeAbove(workspace, dirname(path)) ?? root, cwd];
  return wider.reduce((widest, folder) => (isWithin(widest, folder) ? folder : widest), root);
}

/** One for each project among the request's paths. */
export function scenesOf(request: LintRequest): Scene[] {
  const run = new Run(request);
  return run.scopes.map((scope) => new Scene(run, scope, request.saltVersion));
}
