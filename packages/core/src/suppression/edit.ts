import type { Finding } from '../engine/finding.ts';
import type { Edit } from '../source/edits.ts';
import { descendants, jinjaOf } from '../syntax/jinja/index.ts';
import { directivesOf } from './directives.ts';
import { Layout, type Comment } from './layout.ts';

/** Lines that mean something only at the very top of a file. */
const HEADER = /^#(?:!|cloud-config|jinja2:|.*\bcoding[:=])/;

/** The edit to the finding's file that suppresses it. Undefined where no comment can be added without changing the file's meaning. */
export function suppressionEdit({ rule, span }: Finding, extent: 'line' | 'file'): Edit | undefined {
  const { file } = span;
  if (/^file\/(?:unreadable|bad-encoding)$/.test(rule) || file.text.includes('\0')) return undefined;
  const directives = directivesOf(file);
  const layout = directives?.layout ?? new Layout(file);
  const top = firstFreeLine(layout);
  const own = layout.lineOf(span.start);
  // Nothing can go above a header.
  const isForFile = extent === 'file' || span.end === 0 || (own < top && HEADER.test(layout.textOf(own)));

  const extended = directives?.all.find(({ verb, names, firstLine, lastLine }) => {
    if (names.length === 0 || isForFile) return names.length > 0 && verb === 'disable-file';
    return verb.endsWith('-line') && firstLine <= own && own <= lastLine;
  });
  const end = extended?.names.at(-1)?.span.end;
  if (end !== undefined) return { start: end, end, text: `, ${rule}` };

  const wanted = isForFile ? top : own;
  const style = styleAbove(layout.firstLineAround(wanted, 'hash'), layout, rule);
  const line = style && layout.firstLineAround(wanted, style);
  if (line === undefined) return undefined;
  const words = `salt-lint ${isForFile ? 'disable-file' : 'disable-next-line'} ${rule}`;
  const comment =
    style === 'jinja' ? silentJinjaComment(words, layout.textOf(line)) : hashComment(words, layout.textOf(line));
  if (comment === undefined) return undefined;
  const { start } = file.lineRange(line);
  const lineBreak = file.text.includes('\r\n') ? '\r\n' : '\n';
  const endsWithoutBreak = start > 0 && file.text[start - 1] !== '\n';
  return { start, end: start, text: (endsWithoutBreak ? lineBreak : '') + comment + lineBreak };
}

/** Past the headers and any empty lines. */
function firstFreeLine(layout: Layout): number {
  let line = HEADER.test(layout.textOf(1)) ? 2 : 1;
  if (layout.language === 'python' && layout.textOf(1).startsWith('#') && HEADER.test(layout.textOf(2))) line = 3;
  const { text } = layout.file;
  const { start } = layout.file.lineRange(line);
  const gap = text.slice(start).search(/\S/);
  return gap === -1 ? line : layout.lineOf(start + gap);
}

function styleAbove(line: number, layout: Layout, rule: string): Comment['style'] | undefined {
  const { language, isTemplate, file } = layout;
  if (isTemplate === 'no') return language === 'text' ? undefined : 'hash';
  // These rules read a file as it is, or as salt-cloud renders it: a Jinja comment might never be taken out.
  const isSaltsOwn = /^(?:cloud|map|yaml|config|id|bootstrap|script|python)\//.test(rule);
  const printsText = language === 'text' || /^(?:jinja|template|state)\//.test(rule);
  const isOutputKept = !file.path.endsWith('.sls') && (isTemplate === 'yes' || (printsText && !isSaltsOwn));
  if (isOutputKept || (isTemplate === 'yes' && language === 'text')) return 'jinja';
  return isAmongTags(line, layout) ? 'jinja' : 'hash';
}

/** Whether a line put above this one might be joined to another, or end up in a value. */
function isAmongTags(line: number, layout: Layout): boolean {
  const { file, tags, language } = layout;
  if (language === 'python' && layout.isTemplate === 'perhaps') return false;
  const { start } = file.lineRange(line);
  const textStart = start + file.text.slice(start).search(/\S|$/);
  const textEnd = file.text.slice(0, start).trimEnd().length;
  const isJoined = tags.some(
    (tag) =>
      (tag.start === textStart && (tag.kind !== 'output' || file.text[tag.start + 2] === '-')) ||
      (tag.end === textEnd && file.text[tag.end - 3] === '-'),
  );
  return (
    isJoined ||
    descendants(jinjaOf(file).body).some(
      (node) => /-block$|^macro$|^load$/.test(node.kind) && node.start < start && start < node.end,
    )
  );
}

function hashComment(words: string, next: string): string {
  // Indented under a block scalar, it would be a part of it.
  return `${/^ *(?=\S)|^\t+/.exec(next)?.[0] ?? ''}# ${words}`;
}

/**
 * A comment on a line of its own that leaves the output as it was, whatever `trim_blocks` and `lstrip_blocks` are. It
 * swallows the next line's indentation, so it prints its own in the way that line would have.
 */
export function silentJinjaComment(words: string, next: string): string | undefined {
  const [, indent, opener, sign = ''] = /^([ \t]*)(?=\S)(?:(\{[{%#])([-+]?))?/.exec(next) ?? [];
  if (indent === undefined) return undefined;
  const keepsIndent = indent !== '' && sign !== '-' && (opener === undefined || opener === '{{');
  return `${indent}{#${keepsIndent ? '+' : sign} ${words} -#}`;
}
