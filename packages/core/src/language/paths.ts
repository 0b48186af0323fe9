import type { SourceFile, Span } from '../source/source-file.ts';
import { isComputed } from '../states/declarations.ts';
import { UNKNOWN_TEXT } from '../syntax/jinja/index.ts';
import { dirname, isWithin, join } from '../workspace/paths.ts';
import { matchesParts } from '../workspace/wildcard.ts';
import type { Completions, Definitions } from './results.ts';
import type { Scene } from './scene.ts';
import { renderedWithin, withPathVariables } from './states/rendering.ts';
import { offerAsIs, type Candidate } from './syntax/cursor.ts';
import { maskedText, tagAt } from './syntax/tags.ts';

const SCHEME = 'salt://';
const MAX_TARGETS = 50;

/** The file, or the files of the folder, that the `salt://` address at the offset names. */
export function addressDefinitions(scene: Scene, source: SourceFile, offset: number): Definitions | undefined {
  const path = addressAt(source, offset);
  if (!path) return undefined;
  const written = withPathVariables(scene, source, path);
  const rendered = (isComputed(written) ? renderedWithin(scene, source, path) : [])
    .flatMap((text) => /salt:\/\/([^?]*)/.exec(text)?.[1] ?? [])
    .filter((text) => !isComputed(text));
  const roots = scene.states().tree.names.searchPath(source.path, 'state');
  const targets = (rendered.length > 0 ? rendered : [written]).flatMap((each) => filesAt(scene, roots, each));
  return { span: source.span(path.start - SCHEME.length, path.end), targets };
}

export function addressCompletions(scene: Scene, source: SourceFile, offset: number): Completions | undefined {
  const path = addressAt(source, offset);
  if (!path || offset < path.start || tagAt(source, offset)?.start !== tagAt(source, path.start - 1)?.start) {
    return undefined;
  }
  return pathCompletions(scene, path, offset, scene.states().tree.names.searchPath(source.path, 'state'));
}

/** For the part of a path that the cursor is in. A folder ends in a slash. */
export function pathCompletions(scene: Scene, path: Span, offset: number, roots: readonly string[]): Completions {
  const { file } = path;
  const { workspace, configuration } = scene.project;
  const start = path.start + file.text.slice(path.start, offset).lastIndexOf('/') + 1;
  const folder = withPathVariables(scene, file, { start: path.start, end: start });
  const rest = /^[^/{]*\/?/.exec(file.text.slice(offset, path.end))?.[0] ?? '';
  const candidates = roots.flatMap((root, index) => {
    const directory = join(root, folder, '.');
    return (isComputed(folder) || !isWithin(directory, dirname(scene.project.root)) ? [] : workspace.list(directory))
      .filter(
        ({ name }) =>
          !/^\.|^__pycache__$/.test(name) &&
          join(directory, name) !== file.path &&
          !configuration.isExcluded(join(directory, name)),
      )
      .map(({ name, kind }): Candidate => {
        // Most paths lead into the file's own folder, and few to an SLS file or to `_modules` and its kin.
        const rank = isWithin(file.path, join(directory, name))
          ? -1
          : index + (/^_|\.sls$/.test(name) ? roots.length : 0);
        return kind === 'directory' ? { label: `${name}/`, sort: 'folder', rank } : { label: name, sort: 'file', rank };
      });
  });
  return offerAsIs(file.span(start, offset + rest.length), candidates);
}

/** What a path below one of the roots may be. A computed part stands for anything. */
export function filesAt(scene: Scene, roots: readonly string[], path: string): Span[] {
  const { project } = scene;
  const stem = path.replace(/(?<!\/)\/+$/, '');
  if (!/[^/\uE000]/.test(stem) || stem.split('/').includes('..')) return [];
  for (const root of roots) {
    const wanted = join(root, stem);
    if (project.workspace.kind(wanted) === 'file') return [scene.source(wanted).start];
    const found = project
      .files()
      .filter((each) => isWithin(each, wanted) || (isComputed(stem) && matchesParts(each, wanted.split(UNKNOWN_TEXT))));
    if (found.length > 0) return found.slice(0, MAX_TARGETS).map((each) => scene.source(each).start);
  }
  return [];
}

/** The path of the address at the offset, without the scheme or a query. */
function addressAt(source: SourceFile, offset: number): Span | undefined {
  const line = source.lineRange(source.position(offset).line);
  // The address may have tags in it, or be a string in one.
  for (const text of [maskedText(source), source.text]) {
    const addresses = text.slice(line.start, line.end).matchAll(/(?<=(["'])?)salt:\/\/([^\s"'?,\]})]*)/g);
    for (const { 1: quote, 2: plain = '', index } of addresses) {
      const start = line.start + index + SCHEME.length;
      const quoted = quote === undefined ? undefined : /^[^"'?]*(?=["'?])/.exec(text.slice(start, line.end))?.[0];
      const end = start + (quoted ?? plain).length;
      if (start - SCHEME.length <= offset && offset <= end) return source.span(start, end);
    }
  }
  return undefined;
}
