import type { Range } from '../../source/range.ts';
import type { SourceFile } from '../../source/source-file.ts';
import { isComputed, textOf } from '../../states/declarations.ts';
import { isSls } from '../../states/tree.ts';
import { UNKNOWN_TEXT } from '../../syntax/jinja/index.ts';
import { forEachLeaf } from '../../syntax/yaml/value.ts';
import type { Scene } from '../scene.ts';
import type { Word } from '../syntax/nodes.ts';
import { tagsOf } from '../syntax/tags.ts';

/** What a word may turn into once Jinja has run, with UNKNOWN_TEXT for what cannot be told. */
export function renderingsOf(scene: Scene, source: SourceFile, word: Word): string[] {
  if (!isComputed(word.text)) return [word.text];
  const rendered = renderedWithin(scene, source, word);
  const known = rendered.filter((text) => !isComputed(text));
  return known.length > 0 ? known : [withPathVariables(scene, source, word)];
}

/** The keys and scalars that the loader made of a range. */
export function renderedWithin(scene: Scene, source: SourceFile, { start, end }: Range): string[] {
  if (!isSls(scene.project, source.path)) return [];
  const texts = new Set<string>();
  for (const data of scene.states().read(source.path, scene.target).data) {
    forEachLeaf(data, (leaf, path) => {
      for (const value of [leaf, ...path.map(({ key }) => key)]) {
        const text = textOf(value);
        if (text && value.span.start < end && start < value.span.end) texts.add(text);
      }
    });
  }
  return [...texts];
}

/** This needs no rendering, so it also serves a file that is broken, or whose root is only guessed. */
export function withPathVariables(scene: Scene, source: SourceFile, { start, end }: Range): string {
  const given = scene.states().tree.pathVariables(source.path);
  // Formulas set `tplroot` to this.
  const variables = new Map(Object.entries({ ...given, tplroot: given.tpldir?.split('/')[0] }));
  let [text, at] = ['', start];
  for (const tag of tagsOf(source).filter((each) => start <= each.start && each.end <= end)) {
    const name = /^\{\{-?\s*(\w+)\s*-?\}\}$/.exec(source.text.slice(tag.start, tag.end))?.[1];
    text += source.text.slice(at, tag.start) + (variables.get(name ?? '') ?? UNKNOWN_TEXT);
    at = tag.end;
  }
  return text + source.text.slice(at, end);
}
