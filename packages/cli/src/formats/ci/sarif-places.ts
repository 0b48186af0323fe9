import { placeKey, relative, secretsWithin, withoutSecrets, type Finding, type Span } from '@salt-lint/core';
import { isWholeFile, startOf, wellFormed } from './report.ts';

const ROOT_ID = 'SRCROOT';
/** A broken provider may have thousands of machines, and code hosts limit the locations of a result. */
const MAX_RELATED = 100;

export function baseIds(root: string): object {
  return { [ROOT_ID]: { uri: fileUri(root.endsWith('/') ? root : `${root}/`) } };
}

export function locationOf(span: Span, root: string): object {
  const region = isWholeFile(span) ? { startLine: 1 } : regionOf(span);
  return { physicalLocation: { artifactLocation: artifactOf(span.file.path, root), region } };
}

export function relatedLocationsOf({ span, cause, affects = [] }: Finding, root: string): object[] | undefined {
  const sufferers = new Map(affects.map((place) => [placeKey(place), place]));
  for (const shown of [span, cause ?? span]) sufferers.delete(placeKey(shown));
  const related = [
    ...(cause ? [{ place: cause, text: 'The cause' }] : []),
    ...Array.from(sufferers.values(), (place) => ({ place, text: 'This is affected' })),
  ];
  if (related.length === 0) return undefined;
  return related
    .slice(0, MAX_RELATED)
    .map(({ place, text }, index) => ({ id: index + 1, ...locationOf(place, root), message: { text } }));
}

export function fixesOf({ span: { file }, fix }: Finding, root: string): object[] | undefined {
  if (!fix || fix.edits.length === 0) return undefined;
  // The new text may repeat what it replaces, as when a password is put in quotes.
  const mayShowSecret = fix.edits.some(
    ({ start, end, text }) => secretsWithin(file.span(start, end)).length > 0 || withoutSecrets(text) !== text,
  );
  if (mayShowSecret) return undefined;
  const lineBreak = file.text.includes('\r\n') ? '\r\n' : '\n';
  const replacements = fix.edits
    .toSorted((a, b) => a.start - b.start)
    .map(({ start, end, text }) => ({
      deletedRegion: regionOf(file.span(start, end)),
      insertedContent: text === '' ? undefined : { text: text.replace(/\r?\n/g, lineBreak) },
    }));
  const text = fix.unsafe
    ? 'Make the change of --fix --unsafe-fixes, which may alter the meaning'
    : 'Make the change of --fix';
  return [
    { description: { text }, artifactChanges: [{ artifactLocation: artifactOf(file.path, root), replacements }] },
  ];
}

function regionOf(span: Span): object {
  const from = startOf(span);
  const until = span.start === span.end ? from : span.file.position(span.end);
  return { startLine: from.line, startColumn: from.column, endLine: until.line, endColumn: until.column };
}

/** A file outside the root gets an absolute URI, since SARIF discourages `..`. */
function artifactOf(path: string, root: string): object {
  const below = relative(root, path);
  return /^\.\.(?:\/|$)/.test(below) ? { uri: fileUri(path) } : { uri: encodePath(below), uriBaseId: ROOT_ID };
}

function fileUri(path: string): string {
  const drive = /^[A-Za-z]:/.exec(path)?.[0];
  return `file://${drive ? `/${drive}` : ''}${encodePath(path.slice(drive?.length ?? 0))}`;
}

function encodePath(path: string): string {
  return wellFormed(path).split('/').map(encodeURIComponent).join('/');
}
