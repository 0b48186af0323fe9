import { remember } from '../collections.ts';
import type { LintRequest } from '../engine/lint.ts';
import { HIDDEN, secretsWithin } from '../source/secrets.ts';
import { perSource, type SourceFile } from '../source/source-file.ts';
import { RESERVED_KEYS } from '../states/declarations.ts';
import { isSls } from '../states/tree.ts';
import { JINJA_EXTENSION } from '../workspace/paths.ts';
import { cloudFilesIn, filesOf, type CloudFile } from './cloud/files.ts';
import { daemonOf } from './daemons.ts';
import { bindingsOf } from './jinja/bindings.ts';
import { macroSignature } from './jinja/meaning.ts';
import type { OutlineSymbol, Sort } from './results.ts';
import { sceneAround, scenesOf, type Scene } from './scene.ts';
import { slsFileOf, type SlsFile } from './states/file.ts';
import { calleeAt } from './states/place.ts';
import { spelling } from './states/targets.ts';
import { keyNamed, keysOf, membersOf, type Node } from './syntax/nodes.ts';
import { outlineOf } from './syntax/outline.ts';

/** What each level of a file holds, from the top. Deeper levels are left out. */
type Levels = readonly Sort[];

const SEARCHED: readonly Sort[] = ['provider', 'profile', 'vm', 'state', 'macro'];
/** At these levels, a bare word is a name too. */
const LISTED: readonly Sort[] = ['vm', 'sls', 'function'];

/** It has every Jinja branch, and whatever a broken file still shows. Values are left out, since they may be secrets. */
export function documentSymbols(request: LintRequest, path: string): OutlineSymbol[] {
  const scene = sceneAround(request, path);
  if (!scene) return [];
  const source = scene.source(path);
  const cloud = cloudFilesIn(scene, source).find(({ range }) => !range);
  if (!cloud && !isSls(scene.project, path) && daemonOf(scene, source)) {
    return symbolsOf(source, keysOf(outlineOf(source)), ['option', 'option']);
  }
  return symbolsIn(scene, source, cloud);
}

/** The providers, profiles, VMs, states and macros whose names have the query's letters in order. The closest come first. */
export function workspaceSymbols(request: LintRequest, query: string): OutlineSymbol[] {
  const wanted = query.toLowerCase().replace(/\s/g, '');
  const symbols = scenesOf(request).flatMap((scene) => {
    const cloudFiles = scene.cloud.configs(scene.target).flatMap((config) => filesOf(scene, config));
    const byPath = new Map(cloudFiles.filter(({ range }) => !range).map((file) => [file.source.path, file]));
    return scene.scope.files
      .filter((path) => byPath.has(path) || isSls(scene.project, path) || JINJA_EXTENSION.test(path))
      .flatMap((path) => searchedIn(scene, scene.source(path), byPath.get(path)));
  });
  return symbols
    .map((symbol) => ({ symbol, distance: distanceOf(symbol.name.toLowerCase(), wanted) }))
    .filter(({ distance }) => distance < Infinity)
    .sort((a, b) => a.distance - b.distance)
    .map(({ symbol }) => symbol);
}

const searchedByKind = perSource(() => new Map<string | undefined, OutlineSymbol[]>());

function searchedIn(scene: Scene, source: SourceFile, cloud: CloudFile | undefined): OutlineSymbol[] {
  const flatten = (symbol: OutlineSymbol): OutlineSymbol[] =>
    symbol.name === 'extend' ? [] : [symbol, ...symbol.children.flatMap(flatten)];
  return remember(searchedByKind(source), (cloud ?? slsFileOf(scene, source))?.kind, () =>
    symbolsIn(scene, source, cloud)
      .flatMap(flatten)
      .filter(({ sort }) => SEARCHED.includes(sort)),
  );
}

function distanceOf(name: string, wanted: string): number {
  if (name.includes(wanted)) return name === wanted ? 0 : name.startsWith(wanted) ? 1 : 2;
  let at = 0;
  for (const letter of wanted) if ((at = name.indexOf(letter, at) + 1) === 0) return Infinity;
  return 3;
}

function symbolsIn(scene: Scene, source: SourceFile, cloud: CloudFile | undefined): OutlineSymbol[] {
  const sls = cloud ? undefined : slsFileOf(scene, source);
  const top = cloud || sls ? keysOf(outlineOf(source)) : [];
  const data = top.flatMap((node) =>
    symbolsOf(source, [node], cloud ? cloudLevels(cloud, node) : slsLevels(sls, node)),
  );
  const macros = (source.text.includes('macro') ? bindingsOf(source) : []).flatMap((binding): OutlineSymbol | [] => {
    const { name, span: nameSpan, statement } = binding;
    const detail = macroSignature(binding);
    const span = source.span(statement.start, Math.max(statement.end, nameSpan.end));
    const children = data.filter((each) => span.start <= each.span.start && each.span.end <= span.end);
    return detail === undefined ? [] : { name, sort: 'macro', detail, span, nameSpan, children };
  });
  const inMacros = new Set(macros.flatMap(({ children }) => children));
  return [...data.filter((each) => !inMacros.has(each)), ...macros].sort((a, b) => a.span.start - b.span.start);
}

function cloudLevels({ kind }: CloudFile, { word }: Node): Levels {
  if (word.text === 'include') return ['option'];
  // A map's heading only refers to its profile.
  if (kind === 'cloud-map') return ['module', 'vm', 'option'];
  if (kind === 'cloud-config') {
    return word.text === 'providers' ? ['option', 'provider', 'option'] : ['option', 'option'];
  }
  return [kind === 'cloud-providers' ? 'provider' : 'profile', 'option', 'option'];
}

function slsLevels(file: SlsFile | undefined, { word }: Node): Levels {
  if (word.text === 'include') return ['module', 'sls'];
  if (file?.kind === 'top') return ['module', 'option', 'sls'];
  if (file?.kind === 'pillar') return ['option', 'option', 'option'];
  if (word.text === 'extend') return ['module', 'state', 'function'];
  return RESERVED_KEYS.includes(word.text) ? ['module'] : ['state', 'function'];
}

function symbolsOf(source: SourceFile, nodes: readonly Node[], [sort, ...deeper]: Levels): OutlineSymbol[] {
  if (sort === undefined) return [];
  return nodes.flatMap((node): OutlineSymbol | [] => {
    const { word } = node;
    const isName = node.kind === 'key' ? !(sort === 'sls' && word.text === 'match') : LISTED.includes(sort);
    if (!isName || word.text.trim() === '' || word.text === '<<') return [];
    const nameSpan = source.span(word.start, word.end);
    const children = symbolsOf(source, membersOf(node), deeper);
    const { module, name: called } = calleeAt(node);
    const isLongForm = sort === 'function' && !word.text.includes('.') && /^\w+\.\w+$/.test(`${module}.${called}`);
    const written = isLongForm ? `${module}.${called}` : spelling(source, word).replace(/\s+/g, ' ');
    const name = secretsWithin(nameSpan).length > 0 ? HIDDEN : written;
    const detail = sort === 'state' ? children.map((child) => child.name).join(', ') : detailOf(source, node, sort);
    return { name, sort, detail, nameSpan, span: source.span(word.start - word.quote.length, node.end), children };
  });
}

function detailOf(source: SourceFile, node: Node, sort: Sort): string | undefined {
  const keys = sort === 'provider' || sort === 'profile' ? ['driver', 'provider', 'extends'] : [];
  const [value] = keys.flatMap((key) => membersOf(keyNamed(node, key)));
  return value && secretsWithin(source.span(value.word.start, value.word.end)).length === 0
    ? spelling(source, value.word)
    : undefined;
}
