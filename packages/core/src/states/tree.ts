import { lazy, remember } from '../collections.ts';
import { customModulesOf } from '../plugins/custom-modules.ts';
import { UNKNOWN_TEXT } from '../syntax/jinja/index.ts';
import { basename, dirname, join, relative } from '../workspace/paths.ts';
import type { Project } from '../workspace/project.ts';
import type { OpenedFile } from '../workspace/workspace.ts';
import { declaresReactions, declaresStates, hasOwnKeys, orchestrates } from './content.ts';
import { importsOf, type JinjaImport } from './jinja-source.ts';
import { pipelineOf, type Pipeline } from './renderers.ts';
import { Roots, type Root } from './roots.ts';
import { readSettings, unfollowedOption, type Settings } from './settings.ts';

export type SlsKind = 'state' | 'pillar' | 'top' | 'reactor' | 'orchestration';

const SETTINGS_FILE = /\/(?:master|minion)[^/]*(?:\/(?:files\/)?[^/]+)?$(?<!\.(?:py|md|rst|go|js|png))/;
const DECLARABLE_KINDS = ['state', 'pillar', 'reactor', 'orchestration'] as const;

export function declaredKind({ configuration }: Project, path: string): SlsKind | undefined {
  const kind = configuration.kindOf(path);
  return DECLARABLE_KINDS.find((each) => each === kind);
}

export function isSls(project: Project, path: string): boolean {
  return project.configuration.kindOf(path) ? declaredKind(project, path) !== undefined : path.endsWith('.sls');
}

/** What holds of a project's SLS files on every release: where they lie, what they are, and how names lead to them. */
export class StateTree {
  readonly slsPaths: readonly string[];
  readonly roots: Roots;
  readonly settings: Settings;
  private readonly kinds = new Map<string, SlsKind>();
  private readonly mentioned = new Map<string, boolean>();
  private readonly imports = new Map<OpenedFile, JinjaImport[]>();

  constructor(readonly project: Project) {
    this.slsPaths = project.files().filter((path) => isSls(project, path));
    this.settings = readSettings(project);
    this.roots = new Roots(project, this.slsPaths, this.settings.roots);
  }

  open(path: string): OpenedFile {
    return this.project.workspace.open(path);
  }

  kindOf(path: string): SlsKind {
    return remember(this.kinds, path, () => this.classify(path));
  }

  /** What an SLS file goes through, by its first line and the configuration. */
  pipelineOf({ source }: OpenedFile): Pipeline {
    const pipeline = pipelineOf(source, this.settings.renderer);
    const option = pipeline.isJinja ? unfollowedOption(this.settings.jinja.sls, source.text) : undefined;
    return option === undefined ? pipeline : { named: pipeline.named, isJinja: false, foreign: `Jinja's ${option}` };
  }

  /** False where the configuration changes what Jinja takes for a tag in this file. */
  hasUsualSyntax({ source }: OpenedFile): boolean {
    return Object.values(this.settings.jinja).every((options) => !unfollowedOption(options, source.text));
  }

  /** Whether the tree has its own execution function of this `module.function`. */
  suppliesFunction(name: string): boolean {
    const [module = '', called = ''] = name.split('.');
    return customModulesOf(this.project)
      .find('modules', module)
      .some((each) => each.mayDefine(called));
  }

  readonly pillarFiles = lazy((): readonly OpenedFile[] =>
    this.slsPaths.filter((path) => this.kindOf(path) === 'pillar').map((path) => this.open(path)),
  );

  /** The file that a Jinja import or a `salt://` address names. */
  resolve(from: OpenedFile, name: string): OpenedFile | undefined {
    const { path } = from.source;
    if (name.includes(UNKNOWN_TEXT)) return undefined;
    const wanted = name.replace(/^salt:\/\//, '');
    return this.firstFile(/^\.\.?\//.test(wanted) ? [dirname(path)] : this.searchPath(path), [wanted]);
  }

  /** The file of a dotted SLS name. */
  resolveSls(from: OpenedFile, name: string, side = this.roots.of(from.source.path).side): OpenedFile | undefined {
    const stem = name.replaceAll('.', '/');
    return this.firstFile(this.searchPath(from.source.path, side), [`${stem}.sls`, `${stem}/init.sls`]);
  }

  /** Where names are looked up: the file's own root, folders that may really be its root, then the other roots. */
  searchPath(path: string, side = this.roots.of(path).side): string[] {
    const own = this.roots.of(path);
    const near = own.isMarked ? [own.path] : [own.path, ...this.roots.around(dirname(path)).reverse()];
    const others = this.allRoots().filter((root) => root.side === side);
    return [...new Set([...(own.side === side ? near : []), ...others.map((root) => root.path)])];
  }

  /** The dotted name by which Salt knows a file. */
  slsName(path: string): string {
    return relative(this.roots.of(path).path, path)
      .replace(/(?:\/init)?\.sls$/, '')
      .replaceAll('/', '.');
  }

  /** The variables that tell a template where it is. Releases disagree on them at the root, so there are none there. */
  pathVariables(path: string): Record<string, string> {
    const root = this.roots.of(path);
    const folder = relative(root.path, dirname(path));
    if (folder === '.') return {};
    const dotted = folder.replaceAll('/', '.');
    const ofSls = { sls: this.slsName(path), slspath: folder, slsdotpath: dotted };
    return { tpldir: folder, tpldot: dotted, ...(path.endsWith('.sls') ? ofSls : {}) };
  }

  importsOf(file: OpenedFile): readonly JinjaImport[] {
    return remember(this.imports, file, () => importsOf(file.source, this.pathVariables(file.source.path)));
  }

  /** Whether a word occurs in the SLS files or in Salt's configuration, wherever in the project that is kept. */
  mentions(word: string): boolean {
    return remember(this.mentioned, word, () => this.settingsTexts().some((text) => text.includes(word)));
  }

  /** Whether an SLS file is also named by its path, as an import or a source is, and so may be no more than a part. */
  isNamedAsFile(path: string): boolean {
    return this.namedFiles().some((name) => `/${path}`.endsWith(`/${name}`));
  }

  private readonly namedFiles = lazy((): string[] =>
    this.slsPaths.flatMap((path) =>
      Array.from(
        this.open(path).source.text.matchAll(/(?:['"]|salt:\/\/)[./]*([\w./-]{1,200}\.sls)\b/g),
        ([, name = '']) => name,
      ),
    ),
  );

  private readonly settingsTexts = lazy((): string[] =>
    this.project
      .files()
      .filter((path) => path.endsWith('.sls') || SETTINGS_FILE.test(`/${relative(this.project.root, path)}`))
      .map((path) => this.open(path).source.text.replace(/^[ \t]*#.*/gm, '')),
  );

  private readonly allRoots = lazy((): Root[] => this.roots.all());

  private firstFile(folders: readonly string[], names: readonly string[]): OpenedFile | undefined {
    const path = folders
      .flatMap((folder) => names.map((name) => join(folder, name)))
      .find((each) => this.project.workspace.kind(each) === 'file');
    return path === undefined ? undefined : this.open(path);
  }

  private classify(path: string): SlsKind {
    if (basename(path) === 'top.sls') return 'top';
    const declared = declaredKind(this.project, path);
    if (declared) return declared;
    const { text } = this.open(path).source;
    const root = this.roots.of(path);
    const folders = `/${relative(dirname(this.project.root), dirname(path))}/`;
    if (root.side === 'pillar' && (this.roots.isVouchedFor(root) || /pillar/i.test(folders))) return 'pillar';
    if (declaresReactions(text)) return 'reactor';
    if (orchestrates(text)) return 'orchestration';
    if (declaresStates(text)) return 'state';
    if (/\/_?reactors?\//.test(folders)) return 'reactor';
    // Data that a state copies elsewhere is most often pillar.
    return root.side === 'pillar' || (/\/(?:files|templates)\//.test(folders) && hasOwnKeys(text)) ? 'pillar' : 'state';
  }
}
