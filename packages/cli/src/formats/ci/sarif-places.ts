import { placeKey, secretsWithin, withoutSecrets, type Finding, type Span } from '@salt-lint/core';
import { isWholeFile, startOf } from './report.ts';
import type { Artifacts } from './sarif-artifacts.ts';

/** The cause is the first of the related locations. */
export const CAUSE_ID = 1;
/** A broken provider may have thousands of machines, and code hosts limit the locations of a result. */
const MAX_RELATED = 100;

export function locationOf(span: Span, artifactOf: Artifacts): object {
  // GitHub needs a region, with all four of its numbers, even for a whole file.
  const region = regionOf(isWholeFile(span) ? span.file.span(0, span.file.lineRange(1).end) : span);
  return { physicalLocation: { artifactLocation: artifactOf(span.file.path), region } };
}

export function relatedLocationsOf(
  { span, cause, affects = [] }: Finding,
  artifactOf: Artifacts,
): object[] | undefined {
  const sufferers = new Map(affects.map((place) => [placeKey(place), place]));
  for (const shown of [span, cause ?? span]) sufferers.delete(placeKey(shown));
  const related = [
    ...(cause ? [{ place: cause, text: 'The cause' }] : []),
    ...Array.from(sufferers.values(), (place) => ({ place, text: 'This is affected' })),
  ];
  if (related.length === 0) return undefined;
  return related
    .slice(0, MAX_RELATED)
    .map(({ place, text }, index) => ({ id: CAUSE_ID + index, ...locationOf(place, artifactOf), message: { text } }));
}

export function fixesOf({ span: { file }, fix }: Finding, artifactOf: Artifacts): object[] | undefined {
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
  return [{ description: { text }, artifactChanges: [{ artifactLocation: artifactOf(file.path), replacements }] }];
}

function regionOf(span: Span): object {
  const from = startOf(span);
  const until = span.start === span.end ? from : span.file.position(span.end);
  return { startLine: from.line, startColumn: from.column, endLine: until.line, endColumn: until.column };
}
