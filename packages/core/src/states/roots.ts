import { groupBy, remember } from '../collections.ts';
import { ancestors, basename, dirname, isWithin, join } from '../workspace/paths.ts';
import type { Project } from '../workspace/project.ts';
import { declaresStates, hasOwnKeys } from './content.ts';
import type { Settings } from './settings.ts';

/** A folder that Salt would have in `file_roots` or `pillar_roots`. */
export interface Root {
  readonly path: string;
  readonly side: 'state' | 'pillar';
  /** False where it was guessed from the names of folders. */
  readonly isMarked: boolean;
}

const MARKS = ['top.sls', 'top.sls.in', 'FORMULA', '_modules', '_states', '_grains'];
const PILLAR_FOLDER = /(?:^|[_.-])pillars?(?:$|[_.-](?:roots?|data|d)$)/i;
const STATE_FOLDER = /^(?:salt|states?|file_roots?)$|[_-](?:states?|formula)$/i;

/** Finds the root that each file lies in. The master's configuration is rarely at hand, so it mostly goes by the layout. */
export class Roots {
  private readonly folders = new Map<string, Omit<Root, 'side'>>();
  private readonly roots = new Map<string, Root>();
  private readonly byFile = new Map<string, Root>();
  private readonly members: ReadonlyMap<string, readonly string[]>;
  private readonly configured = new Map<string, Root['side']>();

  constructor(
    private readonly project: Pick<Project, 'root' | 'workspace'>,
    slsFiles: readonly string[],
    private readonly onHost: Settings['roots'],
  ) {
    const states = onHost.state.flatMap((each) => this.locate(each) ?? []);
    const pillars = onHost.pillar.flatMap((each) => this.locate(each) ?? []);
    // `/srv/salt/base` and `/srv/pillar/base` say nothing about a folder `base`.
    for (const folder of states) if (!pillars.includes(folder)) this.configured.set(folder, 'state');
    for (const folder of pillars) if (!states.includes(folder)) this.configured.set(folder, 'pillar');
    this.members = groupBy(slsFiles, (path) => this.folderOf(dirname(path)).path);
  }

  all(): Root[] {
    return Array.from(this.members.values(), ([path = '']) => this.of(path));
  }

  of(file: string): Root {
    return remember(this.byFile, file, () => {
      const folder = this.folderOf(dirname(file));
      return remember(this.roots, folder.path, () => ({ ...folder, side: this.sideOf(folder.path) }));
    });
  }

  /** Whether the roots are still these, after files were edited. */
  isCurrent(onHost: Settings['roots']): boolean {
    const isConfiguredAlike = JSON.stringify(onHost) === JSON.stringify(this.onHost);
    return isConfiguredAlike && [...this.roots.values()].every(({ path, side }) => this.sideOf(path) === side);
  }

  /** Whether the configuration lists more roots than the project has. */
  lacksSome(side: Root['side']): boolean {
    const listed = this.onHost[side].length;
    return listed > 1 && listed > this.all().filter((root) => root.side === side).length;
  }

  /** The folder and those above it, as far as the project goes. */
  around(directory: string): string[] {
    const inside = ancestors(directory).filter((each) => isWithin(each, this.project.root));
    // Without a repository to bound it, the project may be a single SLS package.
    return this.has(this.project.root, 'init.sls') ? [...inside, dirname(this.project.root)] : inside;
  }

  /** The folder of the project whose path ends most like the host's. */
  private locate(hostPath: string): string | undefined {
    const { root, workspace } = this.project;
    const parts = hostPath.split(/[\\/]/).filter((part) => part !== '' && part !== '.' && part !== '..');
    return parts
      .map((_, index) => join(root, parts.slice(index).join('/')))
      .find(
        (folder) =>
          workspace.kind(folder) === 'directory' &&
          !this.has(folder, 'init.sls') &&
          // In a tree that is itself /srv/salt, a folder `salt` holds the states for Salt.
          !(dirname(folder) === root && MARKS.some((mark) => this.has(root, mark))),
      );
  }

  /** Whether a marker file or the configuration, rather than a guess, says what the root holds. */
  isVouchedFor(root: Root): boolean {
    return root.isMarked || this.configured.has(root.path);
  }

  private has(directory: string, name: string): boolean {
    return this.project.workspace.kind(join(directory, name)) !== undefined;
  }

  private folderOf(directory: string): Omit<Root, 'side'> {
    return remember(this.folders, directory, () => {
      const above = this.around(directory);
      const candidates = above.filter((each) => !this.has(each, 'init.sls') || this.has(each, 'top.sls'));
      const isMarked = (each: string): boolean => MARKS.some((mark) => this.has(each, mark));
      const marked = candidates.find(
        (each) => isMarked(each) || this.configured.has(each) || PILLAR_FOLDER.test(basename(each)),
      );
      if (marked !== undefined) return { path: marked, isMarked: isMarked(marked) };
      const named = candidates.findLast((each) => STATE_FOLDER.test(basename(each)));
      const highest =
        above.findLast((each) => this.project.workspace.list(each).some(({ name }) => name.endsWith('.sls'))) ??
        directory;
      return { path: named ?? (this.has(highest, 'init.sls') ? dirname(highest) : highest), isMarked: false };
    });
  }

  private sideOf(root: string): Root['side'] {
    const configured = this.configured.get(root);
    if (configured) return configured;
    const names = this.around(root).map(basename);
    const nearest = names.find((name) => PILLAR_FOLDER.test(name) || STATE_FOLDER.test(name));
    if (nearest !== undefined && PILLAR_FOLDER.test(nearest)) return 'pillar';
    if (STATE_FOLDER.test(basename(root))) return 'state';
    const sources = (this.members.get(root) ?? [])
      .filter((path) => basename(path) !== 'top.sls')
      .map((path) => this.project.workspace.open(path).source)
      .filter(hasOwnKeys);
    return sources.filter(declaresStates).length * 3 < sources.length ? 'pillar' : 'state';
  }
}
