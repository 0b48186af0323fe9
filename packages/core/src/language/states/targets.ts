import { secretsWithin } from '../../source/secrets.ts';
import { perSource, placeKey, type SourceFile, type Span } from '../../source/source-file.ts';
import { argumentOf, isComputed, RESERVED_KEYS, textOf } from '../../states/declarations.ts';
import { isGlob } from '../../states/graph.ts';
import { perSls } from '../../states/sls.ts';
import { firstJinjaTag } from '../../syntax/jinja/index.ts';
import { itemsOf } from '../../syntax/yaml/value.ts';
import { matchesParts, matchesWildcard } from '../../workspace/wildcard.ts';
import type { Callee } from '../functions/catalogue.ts';
import type { Occurrence } from '../results.ts';
import type { Scene } from '../scene.ts';
import { keyNamed, keysOf, membersOf, nodesUnder, type Node, type Word } from '../syntax/nodes.ts';
import { outlineOf } from '../syntax/outline.ts';
import { slsFileOf } from './file.ts';
import { companyOf, neighboursOf, withIncluded } from './includes.ts';
import { calleeAt, placeOf, type Place } from './place.ts';
import { renderingsOf } from './rendering.ts';

/** A name by which a state can be referred to: its ID, or its `name`. */
export interface Handle {
  readonly name: string;
  readonly isId: boolean;
  /** The name is Jinja as it is written, and means the same only in that file. */
  readonly isTemplate: boolean;
  readonly isSecret: boolean;
  readonly callee: Callee;
  readonly idSpan: Span;
}

function idNodes(source: SourceFile): Node[] {
  return keysOf(outlineOf(source)).filter(({ word }) => !RESERVED_KEYS.includes(word.text));
}

/** Those in the text, which may be broken, and those that Jinja is known to write. */
export function handlesIn(scene: Scene, source: SourceFile): readonly Handle[] {
  const isTemplate = firstJinjaTag(source.text) !== undefined;
  return isTemplate ? withRenderedHandles(scene.states().read(source.path, scene.target)) : writtenHandles(source);
}

const writtenHandles = perSource((source): Handle[] =>
  idNodes(source).flatMap((id) =>
    membersOf(id).flatMap((call) => {
      const names = ['name', 'names'].flatMap((argument) => membersOf(keyNamed(call, argument)));
      return [id, ...names].map(({ word }) => ({
        name: spelling(source, word),
        isId: word === id.word,
        isTemplate: isComputed(word.text),
        isSecret: isSecret(source.span(word.start, word.end)),
        callee: calleeAt(call),
        idSpan: source.span(id.word.start, id.word.end),
      }));
    }),
  ),
);

const withRenderedHandles = perSls(({ file: { source }, declarations }): Handle[] => {
  const ids = idNodes(source);
  const rendered = declarations
    .filter(({ isExtension }) => !isExtension)
    .flatMap((state) => {
      const { id, module, idSpan: loaded } = state;
      const word = ids.find((each) => each.word.start < loaded.end && loaded.start < each.word.end)?.word;
      const idSpan = word ? source.span(word.start, word.end) : loaded;
      const values = ['name', 'names'].flatMap((argument) => itemsOf(argumentOf(state, argument)?.value));
      const callee = { kind: 'states' as const, module, name: state.function ?? '' };
      return [{ name: id, span: idSpan }, ...values.map((value) => ({ name: textOf(value) ?? '', span: value.span }))]
        .filter(({ name }) => name !== '' && !isComputed(name))
        .map(({ name, span }) => ({
          name,
          isId: span === idSpan,
          isTemplate: false,
          isSecret: isSecret(span),
          callee,
          idSpan,
        }));
    });
  return [...writtenHandles(source), ...rendered];
});

function isSecret(span: Span): boolean {
  return secretsWithin(span).length > 0;
}

/** The states that a requisite or an `extend` means. The nearest win: in the file and its includes, then in its runs. */
export function statesNamed(scene: Scene, source: SourceFile, word: Word, module: string | undefined): Handle[] {
  const names = [spelling(source, word), ...renderingsOf(scene, source, word)].map(withoutSpaces);
  const fits = ({ name, callee }: Handle): boolean =>
    (module === undefined || callee.module === module) &&
    names.some(
      (each) => each === withoutSpaces(name) || (!isComputed(word.text) && isGlob(each) && matchesWildcard(name, each)),
    );
  const circles = [
    () => withIncluded(scene, source),
    () => companyOf(scene, source),
    () => neighboursOf(scene.states().tree, source).map((path) => scene.source(path)),
  ];
  const mayFit = (handle: Handle): boolean =>
    (module === undefined || handle.callee.module === module) && mayBecome(handle, word.text);
  for (const test of [fits, mayFit]) {
    for (const circle of circles) {
      const found = circle().flatMap((file) => handlesIn(scene, file).filter(test));
      // One that has the name for its ID is likelier to be meant than one that only has it for its `name`.
      found.sort((a, b) => Number(b.isId) - Number(a.isId));
      if (found.length > 0) return [...new Map(found.map((each) => [placeKey(each.idSpan), each])).values()];
    }
  }
  return [];
}

/** Whether Jinja may make the text of a name such as `site-{{ name }}`. One with no word of its own would fit any. */
function mayBecome({ name, isTemplate }: Handle, text: string): boolean {
  const parts = isTemplate && !isComputed(text) ? name.split(/\{\{.*?\}\}/) : [];
  return parts.some((part) => /\w{3}/.test(part)) && matchesParts(text, parts);
}

/** Whether a word stands for a state, and of which module. */
export function referenceAt(place: Place | undefined, node: Node): { module?: string } | undefined {
  if (place?.at === 'target') return place;
  return place?.at === 'extended-id' || (place?.at === 'requisite' && node.kind === 'scalar') ? {} : undefined;
}

/** The states with these IDs, and each requisite and `extend` that leads to one. */
export function occurrencesOfStates(scene: Scene, ids: readonly Span[]): Occurrence[] {
  const [first] = ids;
  if (!first) return [];
  const places = new Set(ids.map(placeKey));
  const isMeant = ({ idSpan }: Handle): boolean => places.has(placeKey(idSpan));
  const handles = [...new Set(ids.map(({ file }) => file))].flatMap((file) => handlesIn(scene, file).filter(isMeant));
  const names = new Set(handles.map(({ name }) => withoutSpaces(name)));
  const files = [first.file, ...neighboursOf(scene.states().tree, first.file).map((path) => scene.source(path))];
  const references = files.flatMap((source) => {
    const file = slsFileOf(scene, source);
    return [...(file ? nodesUnder(outlineOf(source)) : [])].flatMap((node) => {
      const { word } = node;
      const reference = file && node.kind !== 'item' ? referenceAt(placeOf(file, node), node) : undefined;
      if (!reference) return [];
      const mayFit = (text: string): boolean =>
        names.has(withoutSpaces(text)) ||
        handles.some((each) => (isGlob(text) ? matchesWildcard(each.name, text) : mayBecome(each, text)));
      if (![spelling(source, word), ...renderingsOf(scene, source, word)].some(mayFit)) return [];
      return statesNamed(scene, source, word, reference.module).some(isMeant) ? source.span(word.start, word.end) : [];
    });
  });
  return [
    ...ids.map((span) => ({ span, isDefinition: true })),
    ...references.map((span) => ({ span, isDefinition: false })),
  ];
}

/** With its Jinja as it is written. */
export function spelling(source: SourceFile, { text, start, end }: Word): string {
  return isComputed(text) ? source.text.slice(start, end) : text;
}

/** `{{x}}` and `{{ x }}` print the same. */
function withoutSpaces(name: string): string {
  return name.replace(/\{\{\s+|\s\}\}/g, (tag) => tag.trim());
}
