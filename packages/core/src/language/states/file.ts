import type { SourceFile } from '../../source/source-file.ts';
import { pipelineOf } from '../../states/renderers.ts';
import { declaredKind, isSls, type SlsKind } from '../../states/tree.ts';
import { dirname, relative } from '../../workspace/paths.ts';
import type { Scene } from '../scene.ts';
import { keysOf, nodesUnder } from '../syntax/nodes.ts';
import { outlineOf } from '../syntax/outline.ts';

export interface SlsFile {
  readonly source: SourceFile;
  readonly kind: SlsKind;
}

export function slsFileOf(scene: Scene, source: SourceFile): SlsFile | undefined {
  const { project } = scene;
  const { path } = source;
  const { named, foreign } = pipelineOf(source);
  // Python, or YAML that a renderer of the tree's own turns into states.
  const isOtherLanguage = foreign !== undefined && !named.some(({ name }) => name.startsWith('yaml'));
  if (!isSls(project, path) || isOtherLanguage) return undefined;
  const kind = scene.states().tree.kindOf(path);
  if (kind !== 'pillar' || declaredKind(project, path) || /pillar/i.test(relative(dirname(project.root), path))) {
    return { source, kind };
  }
  // In a new tree, a file is taken for pillar until it has its first state.
  const holdsData = [...nodesUnder(outlineOf(source))].some(({ isValue }) => isValue);
  const hasFunction = keysOf(outlineOf(source))
    .flatMap(keysOf)
    .some(({ word }) => word.text.includes('.'));
  return { source, kind: holdsData && !hasFunction ? 'pillar' : 'state' };
}

export function holdsStates({ kind }: SlsFile): boolean {
  return kind === 'state' || kind === 'orchestration';
}
