import type { Target } from '../knowledge/target.ts';
import type { JinjaEnvironment } from '../syntax/jinja/index.ts';
import { rendererDialect } from '../syntax/yaml/dialect.ts';
import { readDocument, STATE_TEMPLATE, type CheckedDocument } from '../workspace/document.ts';
import type { OpenedFile } from '../workspace/workspace.ts';
import { ASKS_FOR_RELEASE, hostRelease } from './release-conditions.ts';
import { pipelineOf } from './renderers.ts';
import type { SlsKind, StateTree } from './tree.ts';

const ON_FAILURE: Readonly<Record<SlsKind, string>> = {
  state: 'no run that includes this file applies any state',
  orchestration: 'the orchestration does not start',
  pillar: 'the minions that get this pillar refuse to run states',
  top: 'Salt cannot tell which files a minion gets',
  reactor: 'the reactor does nothing',
};

/** One document for each way that the file can render on a release. */
export function readSls(tree: StateTree, file: OpenedFile, target: Target): CheckedDocument[] {
  const { path, text } = file.source;
  const { isJinja, foreign } = pipelineOf(file.source);
  const dialect = rendererDialect(target.version);
  const base = { role: 'sls', onFailure: ON_FAILURE[tree.kindOf(path)] } as const;
  if (foreign !== undefined) {
    const unread = { yaml: { duplicates: [] }, templateProblems: [], variants: 1, loaded: false };
    return [{ ...file, ...base, ...unread, foreignRenderer: foreign, dialect, errorConfidence: 'certain' }];
  }
  const environment: JinjaEnvironment | undefined = isJinja
    ? {
        ...STATE_TEMPLATE,
        constants: tree.roots.of(path).isMarked ? tree.pathVariables(path) : undefined,
        // Left out where it cannot matter, so that all releases share one rendering.
        release: ASKS_FOR_RELEASE.test(text) ? hostRelease(target) : undefined,
      }
    : undefined;
  const { variants } = readDocument(file, { dialect, environment });
  return Array.from({ length: variants }, (_, variant) => ({
    ...readDocument(file, { dialect, environment, variant }),
    ...base,
  }));
}
