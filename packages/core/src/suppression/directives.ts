import type { Range } from '../source/range.ts';
import { perSource, type SourceFile, type Span } from '../source/source-file.ts';
import { nearestName } from '../wording/suggest.ts';
import { Layout, type Comment } from './layout.ts';
import { standsAlone } from './template-tags.ts';

export const VERBS = ['disable-line', 'disable-next-line', 'disable', 'enable', 'disable-file'] as const;

export interface Word {
  readonly text: string;
  readonly span: Span;
}

/** What one comment asks for. */
export interface Directive {
  readonly verb: (typeof VERBS)[number] | 'noqa';
  /** Rules, families and tags. With none it concerns every rule. */
  readonly names: readonly Word[];
  /** From its opening mark to the end of its reason. */
  readonly span: Span;
  /** Absent for a `# noqa` inside data, which counts because the Python salt-lint heeds it. */
  readonly comment?: Comment;
  readonly firstLine: number;
  readonly lastLine: number;
}

export interface Directives {
  readonly layout: Layout;
  /** In order. */
  readonly all: readonly Directive[];
  /** Words after `salt-lint` that were meant to be a verb. */
  readonly unknownVerbs: readonly Word[];
}

const MARKER = /#[-+]?\s*salt-lint:?[ \t]|# noqa\b.{0,1000}(?:\b\d{3}\b|\w\/\w)/;

/** Undefined for a file with no marker, which costs two searches of its text. */
export const directivesOf = perSource((file): Directives | undefined => {
  const { text } = file;
  const isMarked = (text.includes('# noqa') || text.includes('salt-lint')) && MARKER.test(text);
  return isMarked ? read(new Layout(file)) : undefined;
});

function read(layout: Layout): Directives {
  const { file } = layout;
  const all = noqaDirectives(layout);
  const unknownVerbs: Word[] = [];
  const commentLines = new Set(
    layout.comments.filter((each) => standsAlone(file.text, each)).map(({ start }) => layout.lineOf(start)),
  );
  for (const comment of layout.comments) {
    const text = file.text.slice(comment.start, comment.end);
    const opening = (comment.style === 'jinja' ? /^\{#[-+]?\s*salt-lint:?[ \t]/ : /(?<!\S)#+\s*salt-lint:?[ \t]/).exec(
      text,
    );
    if (!opening) continue;
    const start = comment.start + opening.index;
    const bodyStart = start + opening[0].length;
    const end = comment.style === 'jinja' ? comment.end : endOfPart(file.text, bodyStart, comment.end);
    const [written, ...names] = wordsIn(file, { start: bodyStart, end });
    const verb = VERBS.find((each) => each === written?.text);
    if (verb) {
      all.push({ verb, names, comment, span: file.span(start, end), ...linesFor(verb, comment, layout, commentLines) });
    } else if (written && looksLikeVerb(written.text)) {
      unknownVerbs.push(written);
    }
  }
  return { layout, all: all.sort((a, b) => a.span.start - b.span.start), unknownVerbs };
}

function linesFor(
  verb: Directive['verb'],
  { start, end }: Comment,
  layout: Layout,
  commentLines: ReadonlySet<number>,
): Pick<Directive, 'firstLine' | 'lastLine'> {
  const line = layout.lineOf(start);
  if (verb === 'disable-line') return { firstLine: line, lastLine: layout.lastLineFrom(line) };
  if (verb !== 'disable-next-line') return { firstLine: verb === 'disable-file' ? 1 : line, lastLine: Infinity };
  const firstLine = layout.lineOf(end) + 1;
  let target = firstLine;
  while (commentLines.has(target)) target = layout.lastLineFrom(target) + 1;
  return { firstLine, lastLine: layout.lastLineFrom(target) };
}

function noqaDirectives(layout: Layout): Directive[] {
  const { file } = layout;
  return [...file.text.matchAll(/# noqa:?(?=[ \t])/g)].flatMap(({ 0: marker, index }) => {
    const line = layout.lineOf(index);
    const comment = layout.comments.find(({ start, end }) => start <= index && index < end);
    const limit = Math.min(file.lineRange(line).end, comment?.end ?? Infinity);
    const end = endOfPart(file.text, index + marker.length, limit);
    // Other words are other tools' codes, or prose.
    const names = wordsIn(file, { start: index + marker.length, end }).filter(({ text }) =>
      /^\d{3}$|^[a-z]+\/[\w-]+$/.test(text),
    );
    if (names.length === 0) return [];
    const span = comment?.style === 'jinja' && comment.start === index - 1 ? comment : { start: index, end };
    const lines = { firstLine: line, lastLine: layout.lastLineFrom(line) };
    return { verb: 'noqa', names, comment, span: file.span(span.start, span.end), ...lines };
  });
}

/** One comment may hold several tools' parts, each with its own `#`. A ticket's `#12` is not one. */
function endOfPart(text: string, start: number, limit: number): number {
  const next = text.slice(start, limit).search(/(?<!\s)\s+# /);
  return next === -1 ? limit : start + next;
}

/** The words up to the reason. */
function wordsIn(file: SourceFile, { start, end }: Range): Word[] {
  const [list = ''] = file.text.slice(start, end).split(/\s--|[-+]?#\}/);
  return Array.from(list.matchAll(/[^\s,]+/g), ({ 0: text, index }) => ({
    text,
    span: file.span(start + index, start + index + text.length),
  }));
}

/** A comment may also be prose that starts with our name. */
function looksLikeVerb(word: string): boolean {
  return /^(?:disable|enable|ignore)(?:$|[-_=:])/i.test(word) || (!/[ds]$/.test(word) && !!nearestName(word, VERBS));
}
