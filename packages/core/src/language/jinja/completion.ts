import type { SourceFile, Span } from '../../source/source-file.ts';
import { isSls } from '../../states/tree.ts';
import { dirname } from '../../workspace/paths.ts';
import { dottedCandidates, functionCandidates, moduleCandidates } from '../functions/catalogue.ts';
import { pathCompletions } from '../paths.ts';
import type { Completions } from '../results.ts';
import type { Scene } from '../scene.ts';
import { offerAsIs, type Candidate } from '../syntax/cursor.ts';
import type { Tag } from '../syntax/tags.ts';
import { bindingsOf, exportsOf, type Binding } from './bindings.ts';
import { callableCandidates, contextCandidates, grainCandidates } from './builtins.ts';
import { macroSignature, membersOfImport } from './meaning.ts';

const IMPORTED_PATH =
  /^\{%[-+]?\s*(?:from|import(?:_yaml|_json|_text)?|include|extends)\s+(?:(tpldir|slspath|tplroot)\s*[~+]\s*)?["']([^"'\r\n]*)$/;
const IMPORTED_NAME = /^\{%[-+]?\s*from\s+["']([^"']+)["']\s+import\s(?:[\w\s]+,)*\s*\w*$/;
const GRAIN = /(?:(?<![\w.])grains(?:\[|\.get\()|salt(?:\[["']grains\.get["']\]|\.grains\.get)\()\s*["'](\w*)$/;
const STRINGS = /(?<!\\)(?:"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*')/g;

/** It goes by the text before the cursor, since a tag that is being typed does not parse. */
export function jinjaCompletions(scene: Scene, source: SourceFile, tag: Tag, offset: number): Completions | undefined {
  if (tag.kind === 'comment') return undefined;
  const before = source.text.slice(tag.start, offset);
  const around = (typed: string, rest: RegExp): Span =>
    source.span(offset - typed.length, offset + (rest.exec(source.text.slice(offset, tag.end))?.[0].length ?? 0));

  const key = /(?<![\w.])salt\[\s*["']([\w.-]*)$/.exec(before)?.[1];
  if (key !== undefined) return offerAsIs(around(key, /^[\w.]*/), dottedCandidates(scene, 'modules', key));

  const grain = GRAIN.exec(before)?.[1];
  if (grain !== undefined) return offerAsIs(around(grain, /^\w*/), grainCandidates());

  const [, variable, path] = IMPORTED_PATH.exec(before) ?? [];
  if (path !== undefined) {
    return pathCompletions(scene, around(path, /^[^\s"'%]*/), offset, rootsFor(scene, source, variable, path));
  }
  if (/["']/.test(before.replace(STRINGS, ''))) return undefined;

  const typed = /(?<!\w)\w*$/.exec(before)?.[0] ?? '';
  const candidates = nameCandidates(scene, source, before.slice(0, before.length - typed.length), offset);
  return offerAsIs(around(typed, /^\w*/), candidates);
}

function rootsFor(scene: Scene, { path }: SourceFile, variable: string | undefined, typed: string): readonly string[] {
  const { tree } = scene.states();
  if (variable !== 'tplroot') {
    return variable !== undefined || /^\.\.?\//.test(typed) ? [dirname(path)] : tree.names.searchPath(path);
  }
  return [`${tree.roots.of(path).path}/${tree.pathVariables(path).tpldir?.split('/')[0] ?? ''}`];
}

function nameCandidates(scene: Scene, source: SourceFile, before: string, offset: number): Candidate[] {
  const { tree } = scene.states();
  const libraryName = IMPORTED_NAME.exec(before)?.[1];
  if (libraryName !== undefined) {
    const library = tree.resolve(tree.open(source.path), libraryName)?.source;
    return library ? exportsOf(library).map(bindingCandidate) : [];
  }
  const [, object, member] = /(?<![\w.])(\w+)\.(?:(\w+)\.)?$/.exec(before) ?? [];
  if (object === 'salt') {
    return member === undefined ? moduleCandidates(scene, 'modules') : functionCandidates(scene, 'modules', member);
  }
  if (object === 'grains' && member === undefined) return grainCandidates();
  if (object !== undefined) {
    return member === undefined ? membersOfImport(scene, source, object, offset).map(bindingCandidate) : [];
  }
  if (/\|\s*$/.test(before)) return callableCandidates(scene, 'filter');
  if (/\bis\s+(?:not\s+)?$/.test(before)) return callableCandidates(scene, 'test');
  // A variable cannot stand for a tag's keyword, an attribute, or a name that is being given.
  if (/(?:^\{%[-+]?|\.|\b(?:as|set|for|macro|from|import))\s*$/.test(before)) return [];
  const own = bindingsOf(source).filter(({ span, scope }) => span.end < offset && (!scope || offset <= scope.end));
  return [...own.map(bindingCandidate), ...(isSls(scene.project, source.path) ? contextCandidates() : [])];
}

function bindingCandidate(binding: Binding): Candidate {
  const detail = macroSignature(binding);
  return { label: binding.name, sort: detail === undefined ? 'variable' : 'macro', detail };
}
