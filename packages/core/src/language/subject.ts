import type { LintRequest } from '../engine/lint.ts';
import type { Daemon } from '../knowledge/daemons.ts';
import type { SourceFile } from '../source/source-file.ts';
import { cloudFilesIn, type CloudFile } from './cloud/files.ts';
import { daemonOf } from './daemons.ts';
import { sceneAround, type Scene } from './scene.ts';
import { slsFileOf, type SlsFile } from './states/file.ts';
import { nodeAt, type Node } from './syntax/nodes.ts';
import { outlineOf } from './syntax/outline.ts';

/** What a file is at one offset. With none of the three kinds, it can still be a template. */
export interface Subject {
  readonly scene: Scene;
  readonly source: SourceFile;
  readonly cloud?: CloudFile;
  readonly sls?: SlsFile;
  readonly daemon?: Daemon;
}

export function subjectAt(request: LintRequest, path: string, offset: number): Subject | undefined {
  const scene = sceneAround(request, path);
  const source = scene?.source(path);
  if (!scene || !source || offset < 0 || offset > source.text.length) return undefined;
  const cloud = cloudFilesIn(scene, source).find(
    ({ range }) => !range || (range.start <= offset && offset <= range.end),
  );
  if (cloud) return { scene, source, cloud };
  const sls = slsFileOf(scene, source);
  return { scene, source, sls, daemon: sls ? undefined : daemonOf(scene, source) };
}

export function nodeOf({ source, cloud }: Subject, offset: number): Node | undefined {
  return nodeAt(outlineOf(source, cloud?.range), offset);
}
