import { lazy, memoize, remember } from '../collections.ts';
import type { Configuration } from './configuration.ts';
import { dirname, isWithin } from './paths.ts';
import { holdsStates, type Scope } from './scopes.ts';
import type { OpenedFile, Workspace } from './workspace.ts';

/** Keeps one file's context cheap to find, even where the project turns out to be a home folder. */
const MAX_CONTEXT_ENTRIES = 50_000;

type PathTest = (project: Project, path: string) => boolean;

const selectionsFrom = memoize<readonly string[], Map<PathTest, readonly string[]>>(() => new Map());
const keysOfLayout = memoize(() => new Map<string, { settings?: OpenedFile }>());
const walks = new WeakMap<object, { list: readonly string[]; set: ReadonlySet<string> }>();
const stateFolders = new WeakMap<object, Map<string, boolean>>();

/** Everything around the files being checked. It is searched only when a question needs it. */
export class Project {
  readonly root: string;
  readonly configuration: Configuration;

  constructor(
    readonly workspace: Workspace,
    private readonly scope: Scope,
    readonly cwd: string,
  ) {
    this.root = scope.root;
    this.configuration = scope.configuration;
  }

  readonly files = lazy((): readonly string[] => {
    const { list, set } = this.byLayout(walks, () => {
      const skip = (path: string): boolean => this.configuration.isExcluded(path);
      const found = this.workspace.walk(this.root, { skip, limit: MAX_CONTEXT_ENTRIES });
      return { list: found, set: new Set(found) };
    });
    const unseen = this.scope.files.filter((path) => !set.has(path));
    return unseen.length === 0 ? list : [...list, ...unseen].sort();
  });

  /** The files that pass a test of their path. The answer is kept, so `test` must be the same function each time. */
  filesWhere(test: PathTest): readonly string[] {
    const files = this.files();
    return remember(selectionsFrom(files), test, () => files.filter((path) => test(this, path)));
  }

  /** Whether states sit in this folder or above it, so that its files are likely to be installed by one. */
  isInStateTree(directory: string): boolean {
    const answers = this.byLayout(stateFolders, () => new Map<string, boolean>());
    return remember(answers, directory, () => {
      if (!isWithin(directory, this.root)) return false;
      return (
        holdsStates(this.workspace, directory) || (directory !== this.root && this.isInStateTree(dirname(directory)))
      );
    });
  }

  /** For what follows from the names of the files and from the configuration. It outlasts edits to other files. */
  byLayout<Item>(store: WeakMap<object, Item>, make: () => Item): Item {
    return remember(store, this.layoutKey(), make);
  }

  private readonly layoutKey = lazy((): object => {
    const { workspace, root, configuration } = this;
    const keys = keysOfLayout(workspace.layout);
    const name = `${root}\n${configuration.path ?? ''}`;
    const settings = configuration.path === undefined ? undefined : workspace.open(configuration.path);
    if (keys.get(name)?.settings !== settings) keys.delete(name);
    return remember(keys, name, () => ({ settings }));
  });
}
