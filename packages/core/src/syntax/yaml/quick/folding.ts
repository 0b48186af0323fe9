/** The text that a scalar stands for, where that is not the text as written. */

const WHITE_SPACE = /[ \t\r\n]{2,}|\n/g;
const ESCAPE_OR_WHITE_SPACE = /\\(?:\r?\n[ \t]*|x..|u....|[^])|[ \t\r\n]{2,}|\n/g;
const ESCAPED = '\\"/ 0abtnvfreN_LP';
const UNESCAPED = '\\"/ \0\x07\b\t\n\v\f\r\x1B\x85\xA0\u2028\u2029';

/** One line break becomes a space, and each further one stays. */
export function foldLines(written: string): string {
  return written.replace(WHITE_SPACE, fold);
}

function fold(space: string): string {
  const first = space.indexOf('\n');
  if (first === -1) return space;
  return space.includes('\n', first + 1) ? space.slice(first + 1).replace(/[^\n]/g, '') : ' ';
}

/** Undefined for an escape that is wrong or rare. */
export function doubleQuotedText(written: string): string | undefined {
  const unknown: string[] = [];
  const text = written.replace(ESCAPE_OR_WHITE_SPACE, (found) => {
    if (!found.startsWith('\\')) return fold(found);
    if (/^\\\r?\n/.test(found)) return '';
    if (/^\\[xu][\da-fA-F]{2,}$/.test(found)) return String.fromCharCode(parseInt(found.slice(2), 16));
    const character = found.length === 2 ? UNESCAPED[ESCAPED.indexOf(found.charAt(1))] : undefined;
    if (character === undefined) unknown.push(found);
    return character ?? '';
  });
  return unknown.length > 0 || /\\\r?\n[ \t]*\r?\n/.test(written) ? undefined : text;
}

/** @param body From the line after the header to the end of the last line that has text. */
export function blockText(header: string, body: string, indent: number): string {
  const lines = body.split(/\r?\n/).map((line) => line.slice(indent));
  if (body.endsWith('\n')) lines.pop();
  return (header.startsWith('|') ? lines.join('\n') : foldBlock(lines)) + (header.endsWith('-') ? '' : '\n');
}

/** A line break between two lines that start with text is a space, or is dropped before blank lines. */
function foldBlock(lines: readonly string[]): string {
  return lines
    .join('\n')
    .replace(
      /(?<![^\n])([^ \t\n][^\n]*)\n(\n*)(?=[^ \t\n])/g,
      (_, line: string, blank: string) => line + (blank || ' '),
    );
}
