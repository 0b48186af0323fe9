import { groupBy } from '../collections.ts';
import type { Target } from '../knowledge/target.ts';
import type { JinjaEnvironment, Libraries } from '../syntax/jinja/index.ts';
import { rendererDialect } from '../syntax/yaml/dialect.ts';
import {
  readDocument,
  STATE_TEMPLATE,
  type CheckedDocument,
  type Document,
  type ReadOptions,
} from '../workspace/document.ts';
import type { TemplateProblem } from '../workspace/renderings.ts';
import type { OpenedFile } from '../workspace/workspace.ts';
import { readAdjusted } from './adjusted-reading.ts';
import { hidesLines } from './branches.ts';
import { mentionsRelease } from './content.ts';
import type { ReadingPlan } from './reading-plan.ts';
import { hostRelease } from './release-conditions.ts';
import type { SlsKind } from './tree.ts';

const ON_FAILURE: Readonly<Record<SlsKind, string>> = {
  state: 'no run that includes this file applies any state',
  orchestration: 'the orchestration does not start',
  pillar: 'the minions that get this pillar refuse to run states',
  top: 'Salt cannot tell which files a minion gets',
  reactor: 'the reactor does nothing',
};

const SLS_GLOBALS =
  `env grains opts pillar proxy rendered_sls renderers salt saltenv sls sls_path slscolonpath slsdotpath slspath
  tpldir tpldot tplfile tplpath`.split(/\s+/);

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

/** One name that is not defined is one problem, however often it is used. */
function distinctProblems(problems: readonly TemplateProblem[]): TemplateProblem[] {
  const groups = groupBy(problems, (problem) => (problem.kind === 'undefined' ? problem.message : problem));
  return Array.from(groups.values(), (group) => group.find(({ certain }) => certain) ?? group[0]);
}

/** One document for each way that the file can render on a release. */
export function readSls(file: OpenedFile, plan: ReadingPlan, target: Target, libraries: Libraries): CheckedDocument[] {
  const { foreign, loading } = plan;
  const dialect = rendererDialect(target.version);
  const base = { role: 'sls', onFailure: ON_FAILURE[plan.kind] } as const;
  const environment: JinjaEnvironment | undefined = plan.isJinja
    ? {
        ...STATE_TEMPLATE,
        libraries,
        globals: plan.getsOnlySaltsNames ? SLS_GLOBALS : 'any',
        constants: plan.constants,
        // Left out where it cannot matter, so that all releases share one rendering.
        release: mentionsRelease(file.source) ? hostRelease(target) : undefined,
      }
    : undefined;
  const documents = readRenderings(file, { dialect, environment }, plan);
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

function readRenderings(file: OpenedFile, options: ReadOptions, { loading, trimming }: ReadingPlan): Document[] {
  if (loading || trimming) {
    const dialect = loading?.usesSaltsLoader === false ? 'stock' : options.dialect;
    return readAdjusted(file, { ...options, dialect, trimming, isStream: loading?.isStream ?? false });
  }
  const { variants } = readDocument(file, options);
  return Array.from({ length: variants }, (_, variant) => readDocument(file, { ...options, variant }));
}
