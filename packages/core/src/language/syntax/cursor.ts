import type { Range } from '../../source/range.ts';
import type { SourceFile, Span } from '../../source/source-file.ts';
import type { Completion, Completions } from '../results.ts';
import { nodeAt, type Node } from './nodes.ts';
import { readOutline } from './outline.ts';
import { writtenWithin } from './quoting.ts';
import { maskedTextAround } from './tags.ts';

/** A place in YAML where something is being typed. */
export interface Cursor {
  /** In an outline of its own, whose ranges are not the file's. Without a colon yet, a key is a scalar. */
  readonly node: Node;
  readonly span: Span;
  /** The word, as far as the cursor. */
  readonly typed: string;
  /** The space that the dash or colon before the cursor still lacks. */
  readonly gap: string;
  /** It stands at the column of the key above, so that a key of its own must be indented further. */
  readonly isShallow?: boolean;
}

export interface Candidate extends Omit<Completion, 'text'> {
  /** What follows it, if it is a key: a value on its line, or a block below. */
  readonly takes?: 'value' | 'block';
  /** It belongs after a dash. */
  readonly isListed?: boolean;
  /** It is YAML or Jinja already, and must not be quoted. */
  readonly isVerbatim?: boolean;
  /** Lower comes first. */
  readonly rank?: number;
}

/** Typed at the cursor, so that even an empty line or value has a node. */
const MARK = '\uE001';

export function cursorAt(source: SourceFile, offset: number, range?: Range): Cursor | undefined {
  const text = maskedTextAround(source, offset);
  const before = text.slice(source.lineRange(source.position(offset).line).start, offset);
  const isAtEnd = !/\S/.test(text.charAt(offset));
  const gap = isAtEnd && /^[\s-]*(?:-|[^\s:-][^\s:]*:)$/.test(before) ? ' ' : '';
  const shift = gap.length + MARK.length;
  const marked = text.slice(0, offset) + gap + MARK + text.slice(offset);
  const node = nodeAt(readOutline(marked, range && { ...range, end: range.end + shift }), offset + gap.length);
  if (!node?.word.text.includes(MARK) || node.word.start > offset + gap.length) return undefined;
  const start = Math.min(node.word.start, offset);
  const typed = source.text.slice(start, offset);
  // In the white space before a word, nothing is being typed.
  if (typed === '' && isAtEnd && node.word.text !== MARK) return undefined;
  return { node, span: source.span(start, node.word.end - shift), typed, gap };
}

/** In a state or a map, each dash has one key, so a word at that key's column can only be meant to go under it. */
export function underListedKey(cursor: Cursor): Cursor | undefined {
  const { node } = cursor;
  const [first] = node.parent?.kind === 'item' ? node.parent.children : [];
  if (node.kind !== 'scalar' || !first || first === node) return cursor;
  if (first.children.some(({ isValue }) => isValue)) return undefined;
  return { ...cursor, node: { ...node, parent: first }, isShallow: true };
}

/** Each label once, in order, with the punctuation that it needs at the cursor. */
export function offer({ node, span, gap, isShallow }: Cursor, candidates: readonly Candidate[]): Completions {
  const { quote } = node.word;
  const isBare = node.kind === 'scalar' && !node.isValue && quote === '';
  const lacksDash = isBare && node.parent?.kind === 'key';
  const items = ranked(candidates).map(({ label, sort, detail, documentation, takes, isListed, isVerbatim }) => {
    const lead = isListed && lacksDash ? '- ' : isShallow && isBare ? '  ' : '';
    const colon = takes && isBare ? (takes === 'value' ? ': ' : ':') : '';
    const text = gap + lead + (isVerbatim ? label : writtenWithin(quote, label)) + colon;
    return { label, sort, text, detail, documentation };
  });
  return { span, items };
}

/** For a place that is not YAML, where the label is all there is to write. */
export function offerAsIs(span: Span, candidates: readonly Candidate[]): Completions {
  const items = ranked(candidates).map(({ label, sort, detail, documentation }) => ({
    label,
    sort,
    text: label,
    detail,
    documentation,
  }));
  return { span, items };
}

export function valueCandidates(values: readonly string[]): Candidate[] {
  return values.map((label, rank) => ({ label, sort: 'value', isVerbatim: true, rank }));
}

function ranked(candidates: readonly Candidate[]): Candidate[] {
  const seen = new Set<string>();
  return [...candidates]
    .sort((a, b) => (a.rank ?? 0) - (b.rank ?? 0) || Number(a.label > b.label) - Number(a.label < b.label))
    .filter(({ label }) => !seen.has(label) && seen.add(label));
}
