import { groupBy, memoize, remember } from '../collections.ts';
import { bundledScripts } from '../knowledge/drivers.ts';
import type { Version } from '../knowledge/version.ts';
import { itemsOf, stringOf, valueOf, type Mapping } from '../syntax/yaml/value.ts';
import { basename, dirname, join } from '../workspace/paths.ts';
import type { Project } from '../workspace/project.ts';
import type { OpenedFile } from '../workspace/workspace.ts';
import { nearestName } from '../wording/suggest.ts';
import { isStandIn } from './stand-ins.ts';

export type ScriptLookup =
  | { readonly kind: 'local'; readonly file: OpenedFile }
  /** `bundled` stands for Salt's own copy; `unseen` for one that may be on the Salt host. */
  | { readonly kind: 'bundled' | 'unseen' }
  | {
      readonly kind: 'missing';
      readonly certain: boolean;
      readonly isAbsolute?: boolean;
      readonly suggestion?: string;
    };

export interface ScriptContext {
  readonly project: Project;
  readonly globals: Mapping;
  readonly version: Version;
  standsAlone(): boolean;
  /** Where a configured path leads in this tree. */
  locate(path: string): string | undefined;
}

const DEFAULT_SCRIPT = 'bootstrap-salt';
const DEFAULT_FOLDER = 'cloud.deploy.d';

const filesByName = memoize((project: Project) => groupBy(project.files(), basename));

function filesNamed(project: Project, name: string): readonly string[] {
  return filesByName(project).get(name) ?? [];
}

/** Finds deploy scripts as Salt does: in each search folder, plain and with `.sh`, then among its own. */
export class DeployScripts {
  private readonly lookups = new Map<string, ScriptLookup>();

  constructor(private readonly context: ScriptContext) {}

  /** Undefined where the setting is not a name that we can read. */
  usedBy(settings: Mapping): ScriptLookup | undefined {
    const script = valueOf(settings, 'script');
    const name = script ? (isStandIn(script) ? undefined : stringOf(script)) : DEFAULT_SCRIPT;
    return name === undefined ? undefined : this.named(name);
  }

  named(name: string): ScriptLookup {
    return remember(this.lookups, name, () => this.find(name));
  }

  /** The scripts in the tree that have been looked up so far. */
  localPaths(): string[] {
    return [...this.lookups.values()].flatMap((lookup) => (lookup.kind === 'local' ? lookup.file.source.path : []));
  }

  /** The files in the search folders. */
  inSight(): string[] {
    const folders = this.searchFolders().flatMap((folder) =>
      folder === undefined ? [] : (this.context.locate(folder) ?? []),
    );
    return folders.flatMap((folder) => this.context.project.workspace.glob(folder, '*'));
  }

  /** Whether a script in the tree has this word, and so may read a setting of that name. */
  mention(word: string): boolean {
    const { workspace } = this.context.project;
    const reads = [`vm.${word}`, `'${word}'`, `"${word}"`];
    return this.inSight().some((path) => reads.some((read) => workspace.open(path).source.text.includes(read)));
  }

  private find(name: string): ScriptLookup {
    const { project, version } = this.context;
    const { workspace } = project;
    const local = (path: string | undefined): ScriptLookup | undefined =>
      path !== undefined && workspace.kind(path) === 'file' ? { kind: 'local', file: workspace.open(path) } : undefined;
    if (name.startsWith('/')) {
      const path = this.context.locate(name);
      const isInSight =
        path !== undefined && workspace.list(dirname(path)).length > 0 && path.includes(`/${DEFAULT_FOLDER}/`);
      return local(path) ?? (isInSight ? { kind: 'missing', certain: false, isAbsolute: true } : { kind: 'unseen' });
    }

    const folders = this.searchFolders();
    const fileNames = [name, `${name}.sh`];
    const paths = folders.flatMap((folder) =>
      folder === undefined ? [] : fileNames.map((file) => this.context.locate(join(folder, file))),
    );
    const found = paths.map(local).find(Boolean);
    if (found) return found;
    const isBundled = fileNames.some((file) => bundledScripts(version).includes(file));
    if (folders.includes(undefined)) return { kind: 'unseen' };
    // A state may install the script from anywhere, but a copy of a bundled one counts only in its proper folder.
    const isElsewhere = (file: string): boolean =>
      filesNamed(project, file).some((path) => !isBundled || path.includes(`/${DEFAULT_FOLDER}/`));
    if (!this.context.standsAlone() && fileNames.some(isElsewhere)) return { kind: 'unseen' };
    if (isBundled) return { kind: 'bundled' };

    const present = folders
      .flatMap((folder) => workspace.list(this.context.locate(folder ?? '') ?? ''))
      .map((entry) => entry.name);
    // `None` installs nothing, so it is never the one that was meant.
    const known = [...present, ...bundledScripts(version).filter((file) => file !== 'None.sh')].map((file) =>
      file.replace(/\.sh$/, ''),
    );
    return {
      kind: 'missing',
      certain: present.length > 0 && this.context.standsAlone(),
      suggestion: nearestName(name.replace(/\.sh$/, ''), known),
    };
  }

  /** Undefined stands for a folder that we cannot look into. */
  private searchFolders(): (string | undefined)[] {
    const configured = valueOf(this.context.globals, 'deploy_scripts_search_path');
    if (!configured) return [DEFAULT_FOLDER];
    return itemsOf(configured).map((item) => {
      const folder = isStandIn(item) ? undefined : stringOf(item);
      const located = folder === undefined ? undefined : this.context.locate(folder);
      const isVisible =
        located !== undefined && (!folder?.startsWith('/') || this.context.project.workspace.kind(located));
      return isVisible ? folder : undefined;
    });
  }
}
