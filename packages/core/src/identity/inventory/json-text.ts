const [QUOTE, COMMA, BACKSLASH, NEWLINE] = [34, 44, 92, 10];
const [OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = [91, 93, 123, 125];
/** Without a bound, each of many records that are never closed would be followed to the end of the text. */
const MAX_DEPTH = 200;

/**
 * The offset past the JSON object or list at `start`, or -1 if it is cut short. It only counts brackets.
 * @param onMember Hears where each direct member starts, blanks included.
 */
function endOfJson(text: string, start: number, onMember?: (offset: number) => void): number {
  let depth = 0;
  let previous = COMMA;
  for (let at = start; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code <= 32) continue;
    if (code === QUOTE) {
      at = endOfString(text, at);
      if (at === -1) return -1;
    } else if (code === OPEN_OBJECT || code === OPEN_LIST) {
      // A value that starts a line where none may stand is the next record, so this one was cut short.
      const mayStandHere = previous === COMMA || previous === OPEN_LIST || previous === 58;
      if (!mayStandHere && text.charCodeAt(at - 1) === NEWLINE) return -1;
      if (++depth === 1) onMember?.(at + 1);
      else if (depth > MAX_DEPTH) return -1;
    } else if (code === CLOSE_OBJECT || code === CLOSE_LIST) {
      if (--depth === 0) return at + 1;
    } else if (code === COMMA && depth === 1) {
      onMember?.(at + 1);
    }
    previous = code;
  }
  return -1;
}

function endOfString(text: string, opening: number): number {
  for (let at = text.indexOf('"', opening + 1); at !== -1; at = text.indexOf('"', at + 1)) {
    let backslashes = 0;
    while (text.charCodeAt(at - 1 - backslashes) === BACKSLASH) backslashes++;
    if (backslashes % 2 === 0) return at;
  }
  return -1;
}

/** Where each item of the valid JSON list at `start` begins. */
export function itemOffsets(text: string, start: number): number[] {
  const offsets: number[] = [];
  endOfJson(text, start, (offset) => offsets.push(skipBlanks(text, offset)));
  return offsets;
}

const USUAL_OPENING = /\{\s*(?:"format"\s*:\s*\d+\s*,\s*)?"hosts"\s*:\s*/y;

/** Where the value of `hosts` begins, if the object at `start` opens with it. That saves a pass over the whole list. */
export function openingHostsOffset(text: string, start: number): number | undefined {
  USUAL_OPENING.lastIndex = start;
  return USUAL_OPENING.test(text) ? USUAL_OPENING.lastIndex : undefined;
}

/** Where each key of the valid JSON object at `start` begins, and its value. */
export function memberOffsets(text: string, start: number): Map<string, { key: number; value: number }> {
  return new Map(
    itemOffsets(text, start).flatMap((key) => {
      if (text.charCodeAt(key) !== QUOTE) return [];
      const end = endOfString(text, key) + 1;
      const value = skipBlanks(text, text.indexOf(':', end) + 1);
      return [[JSON.parse(text.slice(key, end)) as string, { key, value }] as const];
    }),
  );
}

function skipBlanks(text: string, offset: number): number {
  let at = offset;
  while (text.charCodeAt(at) <= 32) at++;
  return at;
}

export type JsonPiece =
  | { readonly kind: 'value'; readonly start: number; readonly value: unknown }
  /** `start` is as near to the mistake as the parser tells. */
  | { readonly kind: 'broken'; readonly start: number; readonly isCutShort: boolean }
  | { readonly kind: 'noise'; readonly start: number; readonly text: string };

/** JSON starts a line, perhaps after the `host: ` that parallel shells print. A log's `[WARNING ]` is none. */
const JSON_START = /^[ \t\uFEFF]*(?:[\w.@-]+: )?(?=\{\s*["}]|\[\s*[{\]])/gm;
const NEXT_RECORD = /\n\uFEFF?\{/g;

/** The JSON values in a text, one after the other, and whatever banners and warnings lie between them. */
export function* jsonPieces(text: string): Generator<JsonPiece> {
  for (let at = 0; at < text.length;) {
    JSON_START.lastIndex = at;
    const found = text[at] === '{' ? at : JSON_START.test(text) ? JSON_START.lastIndex : text.length;
    if (found > at + 2) yield { kind: 'noise', start: at, text: text.slice(at, found) };
    if (found === text.length) return;
    const { piece, end } = readValue(text, found);
    yield piece;
    at = end;
  }
}

function readValue(text: string, start: number): { piece: JsonPiece; end: number } {
  // Most inventories are one value, or one to a line, and then need no search for the end.
  const lineEnd = text.indexOf('\n', start);
  const line = text.slice(start, lineEnd === -1 ? undefined : lineEnd).trimEnd();
  const likely = /[}\]]$/.test(line.slice(-1)) ? line : start === 0 ? text : undefined;
  const quick = likely === undefined ? undefined : parse(likely, start);
  if (likely !== undefined && quick?.kind === 'value') return { piece: quick, end: start + likely.length };

  const end = endOfJson(text, start);
  const piece: JsonPiece =
    end === -1 ? { kind: 'broken', start, isCutShort: true } : parse(text.slice(start, end), start);
  if (piece.kind === 'value') return { piece, end };
  NEXT_RECORD.lastIndex = start;
  return { piece, end: (NEXT_RECORD.exec(text)?.index ?? text.length) + 1 };
}

function parse(json: string, start: number): JsonPiece {
  try {
    return { kind: 'value', start, value: JSON.parse(json) };
  } catch (error) {
    // The parser's own message quotes the text, which may hold a secret.
    const position = Number(/ at position (\d+)/.exec(String(error))?.[1] ?? 0);
    const isInFirstRecord = !json.slice(0, position + 1).includes('\n{');
    return { kind: 'broken', start: start + (isInFirstRecord ? position : 0), isCutShort: false };
  }
}
