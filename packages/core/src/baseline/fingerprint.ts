import { byPlace, type Finding } from '../engine/finding.ts';
import { HIDDEN, secretsWithin } from '../source/secrets.ts';
import { perSource, type SourceFile, type Span } from '../source/source-file.ts';
import { relative } from '../workspace/paths.ts';

/** What is left of a finding without its position and its words. */
export interface Signature {
  readonly file: string;
  readonly rule: string;
  /** The unindented line above it, such as a state's ID or a profile's name. Empty if it is on such a line. */
  readonly under: string;
  /** A short digest of its line, without secrets, comment or spacing. Empty for a finding about the whole file. */
  readonly line: string;
  readonly variety: string;
}

const MAX_LENGTH = 160;

/** One text for each finding, in their order. Repeats are numbered from the top of their file. */
export function fingerprintsOf(findings: readonly Finding[], root: string): string[] {
  const repeats = new Map<string, number>();
  const fingerprints: string[] = [];
  for (const [index, finding] of [...findings.entries()].sort(([, a], [, b]) => byPlace(a, b))) {
    const key = keyOf(signatureOf(finding, root));
    const repeat = repeats.get(key) ?? 0;
    repeats.set(key, repeat + 1);
    fingerprints[index] = `${key} ${repeat}`;
  }
  return fingerprints;
}

export function keyOf({ file, rule, under, line, variety }: Signature): string {
  return JSON.stringify([file, rule, under, line, variety]);
}

/** A finding that is shown at a sufferer is the same finding, so it is known by its cause. */
export function signatureOf({ rule, span, cause = span, variety = '' }: Finding, root: string): Signature {
  const { file, start, end } = cause;
  const { line } = file.position(start);
  const heading = headingsOf(file)[line];
  return {
    file: relative(root, file.path),
    rule,
    under: end === 0 || heading === undefined || heading === line ? '' : gistOf(file, heading).slice(0, MAX_LENGTH),
    line: end === 0 ? '' : digestOf(gistOf(file, line)),
    variety: variety !== '' && quotesSecret(variety, lineOf(file, line)) ? HIDDEN : variety,
  };
}

/** All that `under` can be in a file. */
export const headingsIn = perSource((file): ReadonlySet<string> => {
  const lines = [...new Set(headingsOf(file))].filter((line) => line !== undefined);
  return new Set(['', ...lines.map((line) => gistOf(file, line).slice(0, MAX_LENGTH))]);
});

/** For each line, the nearest line at or above it that starts a block. */
const headingsOf = perSource((file): (number | undefined)[] => {
  let heading: number | undefined;
  const startsBlock = /^(?:[\w"'/.]|\{\{).*[:{]\s*(?:\s#.*|\{#.*)?$/;
  const lines = file.text.split('\n').map((text, index) => {
    if (startsBlock.test(text.slice(0, 1000).trimEnd())) heading = index + 1;
    else if (/^\w/.test(text)) heading = undefined;
    return heading;
  });
  return [undefined, ...lines];
});

function lineOf(file: SourceFile, line: number): Span {
  return { file, ...file.lineRange(line) };
}

function gistOf(file: SourceFile, line: number): string {
  const span = lineOf(file, line);
  let text = '';
  let at = span.start;
  for (const { start, end } of secretsWithin(span)) {
    text += file.text.slice(at, Math.max(at, start)) + HIDDEN;
    at = end;
  }
  const spaced = (text + file.text.slice(at, Math.max(at, span.end))).replace(/\s+/g, ' ').trim();
  return spaced.replace(/(?<=.)(?: #| ?\{#-? ?(?:salt-lint|noqa)).*/, '');
}

/** FNV-1a. A line may hold a secret that we cannot recognise, and 32 bits are too few to give it away. */
function digestOf(text: string): string {
  let digest = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) digest = Math.imul(digest ^ text.charCodeAt(index), 0x01000193);
  return (digest >>> 0).toString(16).padStart(8, '0');
}

function quotesSecret(text: string, line: Span): boolean {
  return secretsWithin(line).some(({ start, end }) => {
    const secret = line.file.text.slice(start, end).trim();
    return secret.includes(text) || text.includes(secret.replace(/^["']|["']$/g, ''));
  });
}
