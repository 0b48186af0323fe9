import type { Fix } from '../source/edits.ts';
import type { Directive, Word } from './directives.ts';
import { silentJinjaComment } from './edit.ts';
import type { Layout } from './layout.ts';
import { standsAlone } from './template-tags.ts';

/** Takes one of several names out of a comment. In a comment that holds a template's tag, the name may be a part of that. */
export function withoutName({ span: { file, start, end } }: Word, { span: whole }: Directive): Fix | undefined {
  if (/\{[{%]|[}%]\}/.test(file.text.slice(whole.start, whole.end))) return undefined;
  const following = /^[ \t]*,[ \t]*|^[ \t]+(?=\w)/.exec(file.text.slice(end, end + 100))?.[0];
  if (following !== undefined) return { edits: [{ start, end: end + following.length, text: '' }] };
  const preceding = /[\s,]*$/.exec(file.text.slice(Math.max(0, start - 100), start))?.[0] ?? '';
  return { edits: [{ start: start - preceding.length, end, text: '' }] };
}

/** Takes a directive out, with its line if it has that to itself. */
export function withoutDirective({ span, comment }: Directive, layout: Layout): Fix {
  const { file } = layout;
  const written = file.text.slice(span.start, span.end);
  const [first, last] = [layout.lineOf(span.start), layout.lineOf(span.end)];
  const lineStart = file.lineRange(first).start;
  const isAlone = standsAlone(file.text, span);
  const before = file.text.slice(lineStart, span.start);
  const after = file.text.slice(span.end, file.lineRange(last).end);
  const range = isAlone
    ? { start: lineStart, end: file.lineRange(last + 1).start }
    : after.trim() === ''
      ? { start: lineStart + before.trimEnd().length, end: span.end }
      : { start: span.start, end: span.end + (comment?.style === 'hash' ? after.search(/\S/) : 0) };

  const isInData = layout.firstLineAround(first, 'hash') < first;
  const isSaltsOwn = layout.language !== 'text' && (layout.isTemplate !== 'yes' || file.path.endsWith('.sls'));
  const words = /^\{#[-+]? (.*) -#\}$/.exec(written)?.[1];
  const isSilent = words !== undefined && silentJinjaComment(words, layout.textOf(last + 1)) === before + written;
  const isHarmless =
    comment?.style === 'jinja'
      ? (isAlone && isSilent) || (isSaltsOwn && !isInData && after.trim() === '' && !/^\{#-|-#\}$/.test(written))
      : isSaltsOwn && !/\{[{%#]/.test(written);
  return { edits: [{ ...range, text: '' }], unsafe: !isHarmless };
}
