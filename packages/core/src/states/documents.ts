import { groupBy } from '../collections.ts';
import type { Target } from '../knowledge/target.ts';
import { customModulesOf } from '../plugins/custom-modules.ts';
import type { YamlLoading } from '../plugins/yaml-renderer.ts';
import type { JinjaEnvironment, Library } from '../syntax/jinja/index.ts';
import { rendererDialect } from '../syntax/yaml/dialect.ts';
import {
  readDocument,
  STATE_TEMPLATE,
  type CheckedDocument,
  type Document,
  type ReadOptions,
  type TemplateProblem,
} from '../workspace/document.ts';
import type { OpenedFile } from '../workspace/workspace.ts';
import { readAdjusted } from './adjusted-reading.ts';
import { hidesLines } from './branches.ts';
import { declaresStates } from './content.ts';
import { asksAboutSalt } from './guards.ts';
import { jinjaOf } from './jinja-source.ts';
import { ASKS_FOR_RELEASE, hostRelease } from './release-conditions.ts';
import type { Pipeline } from './renderers.ts';
import type { SlsKind, StateTree } from './tree.ts';

const ON_FAILURE: Readonly<Record<SlsKind, string>> = {
  state: 'no run that includes this file applies any state',
  orchestration: 'the orchestration does not start',
  pillar: 'the minions that get this pillar refuse to run states',
  top: 'Salt cannot tell which files a minion gets',
  reactor: 'the reactor does nothing',
};

const SLS_GLOBALS =
  `argline context env from_str grains opts pillar proxy rendered_sls renderers salt saltenv sls sls_path
  slscolonpath slsdotpath slspath tmplpath tpldir tpldot tplfile tplpath tplroot`.split(/\s+/);

/** A reactor gets its event, a pillar the `defaults` of an include, and a fragment whatever its user has. */
function getsOnlySaltsNames(tree: StateTree, { source }: OpenedFile): boolean {
  const kind = tree.kindOf(source.path);
  const isRunBySalt = kind === 'top' || ((kind === 'state' || kind === 'orchestration') && declaresStates(source.text));
  return isRunBySalt && !tree.isNamedAsFile(source.path) && !tree.mentions('allow_undefined');
}

/** A name that some branch sets is undefined only on guesses that the author may know never to hold. */
function isPlausible({ kind, certain, span: { file, start, end } }: TemplateProblem): boolean {
  if (certain || kind !== 'undefined') return true;
  const name = file.text.slice(start, end);
  return (
    /^\w+$/.test(name) &&
    !new RegExp(
      `\\b(?:set|import|as|macro)\\s[^=%]{0,200}?\\b${name}\\b|\\b(?:set|import|as|macro)\\s+${name}\\b`,
    ).test(file.text)
  );
}

/** Macros that ask what Salt they run on are not entered, since their answer is no part of the importer's rendering. */
function findLibrary(tree: StateTree, importer: OpenedFile, name: string): Library | undefined {
  const library = tree.resolve(importer, name);
  if (!library?.source.text.includes('macro') || asksAboutSalt(library.source)) return undefined;
  // What a macro prints is placed at its call, where it cannot be trimmed.
  const { trimBlocks, lstripBlocks } = tree.settings.jinja.sls;
  if (trimBlocks || lstripBlocks || !tree.hasUsualSyntax(library)) return undefined;
  const { source } = library;
  const { body, errors } = jinjaOf(source);
  return errors.length > 0 ? undefined : { path: source.path, text: source.text, body };
}

/** One name that is not defined is one problem, however often it is used. */
function distinctProblems(problems: readonly TemplateProblem[]): TemplateProblem[] {
  const groups = groupBy(problems, (problem) => (problem.kind === 'undefined' ? problem.message : problem));
  return Array.from(groups.values(), (group) => group.find(({ certain }) => certain) ?? group[0]);
}

/** One document for each way that the file can render on a release. */
export function readSls(tree: StateTree, file: OpenedFile, target: Target): CheckedDocument[] {
  const { path, text } = file.source;
  const pipeline = tree.pipelineOf(file);
  const { isJinja, foreign } = pipeline;
  const loading = customLoading(tree, pipeline);
  const dialect = rendererDialect(target.version);
  const base = { role: 'sls', onFailure: ON_FAILURE[tree.kindOf(path)] } as const;
  const environment: JinjaEnvironment | undefined = isJinja
    ? {
        ...STATE_TEMPLATE,
        libraries: { find: (name, importer) => findLibrary(tree, importer ? tree.open(importer.path) : file, name) },
        globals: getsOnlySaltsNames(tree, file) ? SLS_GLOBALS : 'any',
        constants: tree.roots.of(path).isMarked ? tree.pathVariables(path) : undefined,
        // Left out where it cannot matter, so that all releases share one rendering.
        release: ASKS_FOR_RELEASE.test(text) ? hostRelease(target) : undefined,
      }
    : undefined;
  const documents = readRenderings(tree, file, { dialect, environment }, loading);
  const templateProblems = distinctProblems((documents[0]?.templateProblems ?? []).filter(isPlausible));
  if (foreign !== undefined && !loading) {
    const unread = { yaml: { duplicates: [] }, variants: 1, loaded: false, foreignRenderer: foreign };
    return documents.slice(0, 1).map((first) => ({ ...first, ...base, ...unread, templateProblems }));
  }
  return documents.map((document) => {
    // The lines that we cannot see may be just what the YAML lacks.
    const isDoubtful = document.errorConfidence === 'likely' && hidesLines(file.source);
    return {
      ...document,
      ...base,
      templateProblems,
      errorConfidence: isDoubtful ? 'doubtful' : document.errorConfidence,
    };
  });
}

/** How a renderer of the tree's own loads the file, where it takes it for YAML. */
export function customLoading(tree: StateTree, { foreign, foreignGetsText }: Pipeline): YamlLoading | undefined {
  if (foreign === undefined || !foreignGetsText) return undefined;
  const [renderer, another] = customModulesOf(tree.project).find('renderers', foreign);
  return another ? undefined : renderer?.yamlLoading;
}

function readRenderings(
  tree: StateTree,
  file: OpenedFile,
  options: ReadOptions,
  loading: YamlLoading | undefined,
): Document[] {
  const { sls } = tree.settings.jinja;
  const trimming = options.environment && (sls.trimBlocks || sls.lstripBlocks) ? sls : undefined;
  if (loading || trimming) {
    const dialect = loading?.usesSaltsLoader === false ? 'stock' : options.dialect;
    return readAdjusted(file, { ...options, dialect, trimming, isStream: loading?.isStream ?? false });
  }
  const { variants } = readDocument(file, options);
  return Array.from({ length: variants }, (_, variant) => readDocument(file, { ...options, variant }));
}
