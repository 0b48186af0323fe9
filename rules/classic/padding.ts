import { jinjaTextOf, type Edit, type Problem, type WrittenText } from '@salt-lint/core';
import { isCommentLine, lineAround } from './lines.ts';

type Tag = ReturnType<WrittenText['tags']>[number];

/** `suspect` finds every delimiter that may lack its space, so that a tidy file is not read a second time. */
const KINDS = {
  statement: { noun: 'statement', shape: '{% ... %}', suspect: /\{%(?![-+]?[ \r\n])|%\}(?<![ \n][-+]?%\})/ },
  output: { noun: 'expression', shape: '{{ ... }}', suspect: /\{\{(?![-+]?[ \r\n])|\}\}(?<![ \n]-?\}\})/ },
  comment: { noun: 'comment', shape: '{# ... #}', suspect: /\{#(?![-+]?[ \r\n])|#\}(?<![ \n][-+]?#\})/ },
};

/** A problem for each tag of a kind that lacks a space inside its delimiters; two if those are on different lines. */
export function* unpadded(file: WrittenText, kind: Tag['kind']): Iterable<Problem> {
  const { source } = file;
  const { noun, shape, suspect } = KINDS[kind];
  if (!file.isJinja || !suspect.test(jinjaTextOf(source))) return;
  for (const tag of file.tags()) {
    const edits = tag.kind === kind ? paddingFor(tag, source.text) : [];
    if (edits.length === 0) continue;
    const isOnOneLine = !source.text.slice(tag.start, tag.end).includes('\n');
    for (const group of isOnOneLine ? [edits] : edits.map((edit) => [edit])) {
      const at = group[0]?.start ?? tag.start;
      const { start, line } = lineAround(source, at);
      if (isCommentLine(line.replace(/^\s*#+\}/, ''))) continue;
      yield {
        span: source.span(Math.max(start, tag.start), Math.min(start + line.length, tag.end)),
        message: `This Jinja ${noun} lacks a space inside its delimiters`,
        help: `write it as ${shape}`,
        fix: { edits: group },
      };
    }
  }
}

/** Shell's `${#name}`, which opens a Jinja comment by accident. */
export function isShellLength({ start }: Tag, text: string): boolean {
  return text[start - 1] === '$' && /^\{#[\w@*]/.test(text.slice(start, start + 3));
}

function paddingFor(tag: Tag, text: string): Edit[] {
  const written = text.slice(tag.start, tag.end);
  const isComment = tag.kind === 'comment';
  // What does not parse is a matter for jinja/syntax-error.
  if (isComment ? written.length < 4 || !written.endsWith('#}') || isShellLength(tag, text) : tag.error) return [];
  // A comment may be decorated with further hashes.
  const from = (isComment ? /^\{#[-+]?#*/ : /^\{.[-+]?/).exec(written)?.[0].length ?? 0;
  let until = written.length - (/[-+]/.test(written.at(-3) ?? '') ? 3 : 2);
  while (isComment && written[until - 1] === '#' && until > from) until--;
  const inside = written.slice(from, until);
  if (inside === '' || (tag.kind === 'output' && /^\d$/.test(inside.trim()))) return [];

  const pad = (neighbour: string, brace: string, at: number, tabAt: number): Edit[] => {
    if (' \r\n'.includes(neighbour) || (tag.kind === 'output' && neighbour === brace)) return [];
    const start = tag.start + (neighbour === '\t' ? tabAt : at);
    return [{ start, end: neighbour === '\t' ? start + 1 : start, text: ' ' }];
  };
  const closing = inside === '\t' ? [] : pad(inside.slice(-1), '}', until, until - 1);
  return [...pad(inside.charAt(0), '{', from, from), ...closing];
}
