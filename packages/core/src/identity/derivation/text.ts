// JavaScript's own `trim` and `\s` take a byte order mark for a blank, which Python does not.
const BLANKS = /[ \t-\r]+/;
// eslint-disable-next-line no-control-regex -- ASCII starts with them
const BEYOND_ASCII = /[^\x00-\x7F]/;

function isBlank(code: number): boolean {
  return code === 32 || (code >= 9 && code <= 13);
}

export function strip(text: string): string {
  let [start, end] = [0, text.length];
  while (start < end && isBlank(text.charCodeAt(start))) start++;
  while (start < end && isBlank(text.charCodeAt(end - 1))) end--;
  return text.slice(start, end);
}

export function wordsOf(text: string): string[] {
  const stripped = strip(text);
  return stripped === '' ? [] : stripped.split(BLANKS);
}

/** As Python iterates over a file: a final line break starts no further line. */
export function linesOf(text: string | null, lineBreak = '\n'): string[] {
  const lines = text?.split(lineBreak) ?? [];
  if (lines.at(-1) === '') lines.pop();
  return lines;
}

export function upTo(text: string, mark: string): string {
  const at = text.indexOf(mark);
  return at === -1 ? text : text.slice(0, at);
}

export function isAscii(text: string): boolean {
  return !BEYOND_ASCII.test(text);
}

const MAX_SHOWN = 255;

/** An ID or a name in quotes, with whatever is invisible spelt out, since that may be all that is wrong with it. */
export function quoteId(id: string): string {
  if (id.length <= MAX_SHOWN && /^[\w.-]*$/.test(id)) return `"${id}"`;
  return escapeUnseen(JSON.stringify(id.length > MAX_SHOWN ? `${id.slice(0, MAX_SHOWN)}...` : id));
}

/** Writes control, format and unusual blank characters as escapes that JSON and YAML both read. */
export function escapeUnseen(text: string): string {
  return text.replace(/(?! )[\p{C}\p{Z}](?<![\u{10000}-\u{10FFFF}])/gu, (character) => {
    return `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  });
}
