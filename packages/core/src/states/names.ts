import { lazy, remember } from '../collections.ts';
import { UNKNOWN_TEXT } from '../syntax/jinja/index.ts';
import { dirname, join, relative } from '../workspace/paths.ts';
import type { Workspace } from '../workspace/workspace.ts';
import type { Root, Roots } from './roots.ts';

/** How names lead to the files of a tree, and back. No file's text bears on it, so it outlasts an editor's edits. */
export class Names {
  private readonly searchPaths = new Map<string, readonly string[]>();
  /** For each search path, what was looked for along it. */
  private readonly found = new Map<readonly string[], Map<string, string | undefined>>();
  private readonly variables = new Map<string, Record<string, string>>();
  private readonly slsNames = new Map<string, string>();

  constructor(
    private readonly workspace: Workspace,
    readonly roots: Roots,
  ) {}

  /** The file that a Jinja import or a `salt://` address names. */
  file(from: string, name: string): string | undefined {
    if (name.includes(UNKNOWN_TEXT)) return undefined;
    const wanted = name.replace(/^salt:\/\//, '');
    return /^\.\.?\//.test(wanted)
      ? this.firstFile([dirname(from)], [wanted])
      : this.search(this.searchPath(from), wanted);
  }

  /** The file of a dotted SLS name. */
  sls(from: string, name: string, side?: Root['side']): string | undefined {
    const stem = name.replaceAll('.', '/');
    return this.search(this.searchPath(from, side), `${stem}.sls`, `${stem}/init.sls`);
  }

  /** Where names are looked up: the file's own root, folders that may really be its root, then the other roots. */
  searchPath(path: string, wantedSide?: Root['side']): readonly string[] {
    const own = this.roots.of(path);
    const side = wantedSide ?? own.side;
    return remember(this.searchPaths, `${side} ${own.isMarked ? own.path : `${dirname(path)}/`}`, () => {
      const near = own.isMarked ? [own.path] : [own.path, ...this.roots.around(dirname(path)).reverse()];
      const others = this.allRoots().filter((root) => root.side === side);
      return [...new Set([...(own.side === side ? near : []), ...others.map((root) => root.path)])];
    });
  }

  /** The dotted name by which Salt knows a file. */
  slsName(path: string): string {
    return remember(this.slsNames, path, () =>
      relative(this.roots.of(path).path, path)
        .replace(/(?:\/init)?\.sls$/, '')
        .replaceAll('/', '.'),
    );
  }

  /** The variables that tell a template where it is. Releases disagree on them at the root, so there are none there. */
  pathVariables(path: string): Readonly<Record<string, string>> {
    return remember(this.variables, path, () => this.variablesFor(path));
  }

  private variablesFor(path: string): Record<string, string> {
    const root = this.roots.of(path);
    const folder = relative(root.path, dirname(path));
    if (folder === '.') return {};
    const dotted = folder.replaceAll('/', '.');
    const ofSls = { sls: this.slsName(path), slspath: folder, slsdotpath: dotted };
    return { tpldir: folder, tpldot: dotted, ...(path.endsWith('.sls') ? ofSls : {}) };
  }

  private readonly allRoots = lazy((): Root[] => this.roots.all());

  private search(folders: readonly string[], ...names: string[]): string | undefined {
    const found = remember(this.found, folders, () => new Map<string, string | undefined>());
    return remember(found, names.join('\n'), () => this.firstFile(folders, names));
  }

  private firstFile(folders: readonly string[], names: readonly string[]): string | undefined {
    for (const folder of folders) {
      const path = names.map((name) => join(folder, name)).find((each) => this.workspace.kind(each) === 'file');
      if (path !== undefined) return path;
    }
    return undefined;
  }
}
