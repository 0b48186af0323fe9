import { groupBy, lazy, memoize, remember } from '../collections.ts';
import { customModulesOf } from '../plugins/custom-modules.ts';
import type { YamlLoading } from '../plugins/yaml-renderer.ts';
import type { SourceFile } from '../source/source-file.ts';
import { basename, dirname, relative } from '../workspace/paths.ts';
import type { Project } from '../workspace/project.ts';
import type { OpenedFile } from '../workspace/workspace.ts';
import { declaresReactions, declaresStates, hasOwnKeys, mentions, namedSlsFiles, orchestrates } from './content.ts';
import { importsOf, type JinjaImport } from './jinja-source.ts';
import { Names } from './names.ts';
import { pipelineOf, type Pipeline } from './renderers.ts';
import { Roots, type Root } from './roots.ts';
import { readSettings, unfollowedOption, withHeader, type Settings } from './settings.ts';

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

function mayHoldSettings({ root }: Project, path: string): boolean {
  return path.endsWith('.sls') || SETTINGS_FILE.test(`/${relative(root, path)}`);
}

const keptNames = new WeakMap<object, { names?: Names }>();
const keptImports = memoize<Names, WeakMap<SourceFile, JinjaImport[]>>(() => new WeakMap());

/** What holds of a project's SLS files on every release: where they lie, what they are, and how names lead to them. */
export class StateTree {
  readonly slsPaths: readonly string[];
  readonly roots: Roots;
  readonly settings: Settings;
  readonly names: Names;
  private readonly kinds = new Map<string, SlsKind>();
  private readonly mentioned = new Map<string | RegExp, boolean>();

  constructor(readonly project: Project) {
    const { root, workspace } = project;
    this.slsPaths = project.filesWhere(isSls);
    this.settings = readSettings(project);
    const kept = project.byLayout<{ names?: Names }>(keptNames, () => ({}));
    if (!kept.names?.roots.isCurrent(this.settings.roots)) {
      kept.names = new Names(workspace, new Roots({ root, workspace }, this.slsPaths, this.settings.roots));
    }
    this.names = kept.names;
    this.roots = this.names.roots;
  }

  open(path: string): OpenedFile {
    return this.project.workspace.open(path);
  }

  kindOf(path: string): SlsKind {
    return remember(this.kinds, path, () => this.classify(path));
  }

  /** What an SLS file goes through, by its first line and the configuration. */
  readonly pipelineOf = memoize(({ source }: OpenedFile): Pipeline => {
    const pipeline = pipelineOf(source, this.settings.renderer);
    const options = withHeader(this.settings.jinja.sls, source);
    const option = pipeline.isJinja ? unfollowedOption(options, source.text) : undefined;
    return option === undefined ? pipeline : { named: pipeline.named, isJinja: false, foreign: `Jinja's ${option}` };
  });

  /** How a renderer of the tree's own loads the file, where it takes it for YAML. */
  customLoading(file: OpenedFile): YamlLoading | undefined {
    const { foreign, foreignGetsText } = this.pipelineOf(file);
    if (foreign === undefined || !foreignGetsText) return undefined;
    const [renderer, another] = customModulesOf(this.project).find('renderers', foreign);
    return another ? undefined : renderer?.yamlLoading;
  }

  /** False where the configuration or its first line changes what Jinja takes for a tag in this file. */
  readonly hasUsualSyntax = memoize(({ source }: OpenedFile): boolean =>
    Object.values(this.settings.jinja).every((options) => !unfollowedOption(withHeader(options, source), source.text)),
  );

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
    const path = this.names.file(from.source.path, name);
    return path === undefined ? undefined : this.open(path);
  }

  /** The file of a dotted SLS name. */
  resolveSls(from: OpenedFile, name: string, side?: Root['side']): OpenedFile | undefined {
    const path = this.names.sls(from.source.path, name, side);
    return path === undefined ? undefined : this.open(path);
  }

  pathVariables(path: string): Readonly<Record<string, string>> {
    return this.names.pathVariables(path);
  }

  importsOf({ source }: OpenedFile): readonly JinjaImport[] {
    return remember(keptImports(this.names), source, () => importsOf(source, this.pathVariables(source.path)));
  }

  /** Whether a word occurs in the SLS files or in Salt's configuration, wherever in the project that is kept. */
  mentions(word: string | RegExp): boolean {
    return remember(this.mentioned, word, () => this.settingsSources().some((source) => mentions(source, word)));
  }

  /** Whether an SLS file is also named by its path, as an import or a source is, and so may be no more than a part. */
  isNamedAsFile(path: string): boolean {
    const names = this.namedFiles().get(basename(path));
    return names?.some((name) => path.endsWith(`/${name}`)) ?? false;
  }

  private readonly namedFiles = lazy(() =>
    groupBy(new Set(this.slsPaths.flatMap((path) => namedSlsFiles(this.open(path).source))), basename),
  );

  private readonly settingsSources = lazy((): SourceFile[] =>
    this.project.filesWhere(mayHoldSettings).map((path) => this.open(path).source),
  );

  private classify(path: string): SlsKind {
    if (basename(path) === 'top.sls') return 'top';
    const declared = declaredKind(this.project, path);
    if (declared) return declared;
    const { source } = this.open(path);
    const root = this.roots.of(path);
    const folders = `/${relative(dirname(this.project.root), dirname(path))}/`;
    if (root.side === 'pillar' && (this.roots.isVouchedFor(root) || /pillar/i.test(folders))) return 'pillar';
    // What a renderer of the tree's own is given need not look like anything of Salt's.
    if (root.side === 'state' && this.customLoading(this.open(path))) return 'state';
    if (declaresReactions(source)) return 'reactor';
    if (orchestrates(source)) return 'orchestration';
    if (declaresStates(source)) return 'state';
    if (/\/_?reactors?\//.test(folders)) return 'reactor';
    // Data that a state copies elsewhere is most often pillar.
    return root.side === 'pillar' || (/\/(?:files|templates)\//.test(folders) && hasOwnKeys(source))
      ? 'pillar'
      : 'state';
  }
}
