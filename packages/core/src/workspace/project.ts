import { lazy, remember } from '../collections.ts';
import type { Configuration } from './configuration.ts';
import { ancestors, isWithin } from './paths.ts';
import { holdsStates, type Scope } from './scopes.ts';
import type { Workspace } from './workspace.ts';

/** Keeps one file's context cheap to find, even where the project turns out to be a home folder. */
const MAX_CONTEXT_ENTRIES = 50_000;

/** Everything around the files being checked. It is searched only when a question needs it. */
export class Project {
  readonly root: string;
  readonly configuration: Configuration;
  private readonly stateFolders = new Map<string, boolean>();

  constructor(
    readonly workspace: Workspace,
    private readonly scope: Scope,
    readonly cwd: string,
  ) {
    this.root = scope.root;
    this.configuration = scope.configuration;
  }

  readonly files = lazy((): readonly string[] => {
    const skip = (path: string): boolean => this.configuration.isExcluded(path);
    return [...new Set([...this.scope.files, ...this.workspace.walk(this.root, { skip, limit: MAX_CONTEXT_ENTRIES })])];
  });

  /** Whether states sit in this folder or above it, so that its files are likely to be installed by one. */
  isInStateTree(directory: string): boolean {
    return ancestors(directory).some(
      (each) => isWithin(each, this.root) && remember(this.stateFolders, each, () => holdsStates(this.workspace, each)),
    );
  }
}
