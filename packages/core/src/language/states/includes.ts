import type { SourceFile } from '../../source/source-file.ts';
import { isComputed } from '../../states/declarations.ts';
import { isGlob } from '../../states/graph.ts';
import { slsAddress } from '../../states/sls-address.ts';
import type { StateTree } from '../../states/tree.ts';
import { UNKNOWN_TEXT } from '../../syntax/jinja/index.ts';
import { dirname, isWithin, relative } from '../../workspace/paths.ts';
import { matchesParts, matchesWildcard } from '../../workspace/wildcard.ts';
import type { Scene } from '../scene.ts';
import type { Candidate } from '../syntax/cursor.ts';
import { keyNamed, nodesUnder, type Word } from '../syntax/nodes.ts';
import { outlineOf } from '../syntax/outline.ts';
import { renderingsOf } from './rendering.ts';

/** The files that an SLS name leads to: several for a glob, or for a name with a computed part. */
export function filesNamed(scene: Scene, from: SourceFile, word: Word): SourceFile[] {
  const { tree } = scene.states();
  const paths = renderingsOf(scene, from, word).flatMap((written) => {
    const { name } = slsAddress(tree, from.path, written);
    if (!isComputed(name) && !isGlob(name)) return tree.resolveSls(tree.open(from.path), name)?.source.path ?? [];
    if (!/[^.\uE000]/.test(name)) return [];
    const fits = (each: string): boolean =>
      isComputed(name) ? matchesParts(each, name.split(UNKNOWN_TEXT)) : matchesWildcard(each, name);
    return neighboursOf(tree, from).filter((path) => fits(tree.names.slsName(path)));
  });
  return [...new Set(paths)].map((path) => scene.source(path));
}

/** The file, and then all that it includes, however deep. */
export function withIncluded(scene: Scene, start: SourceFile): SourceFile[] {
  const files = new Set([start]);
  for (const file of files) {
    const include = keyNamed(outlineOf(file), 'include');
    for (const { kind, word } of include ? nodesUnder(include) : []) {
      if (kind === 'scalar') for (const included of filesNamed(scene, file, word)) files.add(included);
    }
  }
  return [...files];
}

/** Every file that may be compiled along with this one, going by top files and by what includes it. Where nothing does yet, any may be. */
export function companyOf(scene: Scene, { path }: SourceFile): SourceFile[] {
  const states = scene.states();
  const { graph } = states.highstate(scene.target);
  const sls = states.read(path, scene.target);
  const company = graph.linksTo(sls).length > 0 ? graph.companyOf(sls) : graph.files;
  return [...company].flatMap(({ holdsStates, file }) => (holdsStates ? file.source : []));
}

export function slsCandidates(scene: Scene, from: SourceFile, typed: string, mayBeRelative: boolean): Candidate[] {
  const { tree } = scene.states();
  const { prefix, dots } = slsAddress(tree, from.path, mayBeRelative ? typed : '');
  const own = tree.roots.of(from.path);
  return neighboursOf(tree, from).flatMap((path): Candidate | [] => {
    const name = tree.names.slsName(path);
    const isInOwnRoot = tree.roots.of(path).path === own.path;
    // Salt reads a dot in a name as a slash, so it cannot reach a file that has one in its path.
    const isReachable = !relative(tree.roots.of(path).path, path)
      .replace(/\.sls$/, '')
      .includes('.');
    if (!isReachable || !name.startsWith(prefix) || (dots > 0 && !isInOwnRoot)) return [];
    const rank = isWithin(path, dirname(from.path)) ? 0 : isInOwnRoot ? 1 : 2;
    return { label: '.'.repeat(dots) + name.slice(prefix.length), sort: 'sls', detail: scene.pathOf(path), rank };
  });
}

/** The other SLS files that a file can name: states from a state, and pillars from a pillar. */
export function neighboursOf(tree: StateTree, { path: own }: SourceFile): string[] {
  const { side } = tree.roots.of(own);
  return tree.slsPaths.filter(
    (path) => path !== own && !path.endsWith('/top.sls') && tree.roots.of(path).side === side,
  );
}
