import { groupBy, remember } from '../collections.ts';
import { ancestors, basename, dirname, isWithin, join } from '../workspace/paths.ts';
import type { Project } from '../workspace/project.ts';
import { declaresStates, hasOwnKeys } from './content.ts';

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

/** Finds the root that each file lies in. The master's configuration is rarely at hand, so it goes by the layout. */
export class Roots {
  private readonly folders = new Map<string, Omit<Root, 'side'>>();
  private readonly roots = new Map<string, Root>();
  private readonly members: ReadonlyMap<string, readonly string[]>;

  constructor(
    private readonly project: Project,
    slsFiles: readonly string[],
  ) {
    this.members = groupBy(slsFiles, (path) => this.folderOf(dirname(path)).path);
  }

  all(): Root[] {
    return Array.from(this.members.values(), ([path = '']) => this.of(path));
  }

  of(file: string): Root {
    const folder = this.folderOf(dirname(file));
    return remember(this.roots, folder.path, () => ({ ...folder, side: this.sideOf(folder.path) }));
  }

  /** The folder and those above it, as far as the project goes. */
  around(directory: string): string[] {
    const inside = ancestors(directory).filter((each) => isWithin(each, this.project.root));
    // Without a repository to bound it, the project may be a single SLS package.
    return this.has(this.project.root, 'init.sls') ? [...inside, dirname(this.project.root)] : inside;
  }

  private has(directory: string, name: string): boolean {
    return this.project.workspace.kind(join(directory, name)) !== undefined;
  }

  private folderOf(directory: string): Omit<Root, 'side'> {
    return remember(this.folders, directory, () => {
      const above = this.around(directory);
      const candidates = above.filter((each) => !this.has(each, 'init.sls') || this.has(each, 'top.sls'));
      const isMarked = (each: string): boolean => MARKS.some((mark) => this.has(each, mark));
      const marked = candidates.find((each) => isMarked(each) || PILLAR_FOLDER.test(basename(each)));
      if (marked !== undefined) return { path: marked, isMarked: isMarked(marked) };
      const named = candidates.findLast((each) => STATE_FOLDER.test(basename(each)));
      const highest =
        above.findLast((each) => this.project.workspace.list(each).some(({ name }) => name.endsWith('.sls'))) ??
        directory;
      return { path: named ?? (this.has(highest, 'init.sls') ? dirname(highest) : highest), isMarked: false };
    });
  }

  private sideOf(root: string): Root['side'] {
    const names = this.around(root).map(basename);
    const nearest = names.find((name) => PILLAR_FOLDER.test(name) || STATE_FOLDER.test(name));
    if (nearest !== undefined && PILLAR_FOLDER.test(nearest)) return 'pillar';
    if (STATE_FOLDER.test(basename(root))) return 'state';
    const texts = (this.members.get(root) ?? [])
      .filter((path) => basename(path) !== 'top.sls')
      .map((path) => this.project.workspace.open(path).source.text)
      .filter(hasOwnKeys);
    return texts.filter(declaresStates).length * 3 < texts.length ? 'pillar' : 'state';
  }
}
