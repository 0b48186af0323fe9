const MAX_MEGABYTES = 256;
const MAX_MILLIONS_OF_VALUES = 10;

export const MAX_INVENTORY_BYTES = MAX_MEGABYTES * 2 ** 20;
export const MAX_RECORDS = 500_000;
/** The parser takes far longer to fail than to succeed. */
export const MAX_BROKEN_RECORDS = 10_000;

const WAY_OUT = 'split it into several files in one folder';
const [NEWLINE, QUOTE, COMMA, COLON, BACKSLASH] = [10, 34, 44, 58, 92];
const [OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = [91, 93, 123, 125];

/** Judged from the bytes, since their text alone may not fit in memory, and their values take many times as much. */
export function whyTooLarge(bytes: Uint8Array): string | undefined {
  if (bytes.length > MAX_INVENTORY_BYTES) return `it is larger than ${MAX_MEGABYTES} MB; ${WAY_OUT}`;
  const most = MAX_MILLIONS_OF_VALUES * 1e6;
  if (bytes.length <= most) return undefined;
  const { values, widest } = measure(bytes);
  if (values <= most) return widest > MAX_RECORDS ? tooManyRecords() : undefined;
  return `it holds more than ${MAX_MILLIONS_OF_VALUES} million keys and values; ${WAY_OUT}`;
}

export function tooManyRecords(): string {
  return `it lists more than ${MAX_RECORDS.toLocaleString('en')} hosts; ${WAY_OUT}`;
}

/** About how many keys and values the JSON has, and the most members that one of its outermost values has. */
function measure(bytes: Uint8Array): { values: number; widest: number } {
  let [values, widest, members, depth] = [0, 0, 0, 0];
  for (let at = 0; at < bytes.length; at++) {
    const byte = bytes[at];
    if (byte === QUOTE) {
      at = endOfString(bytes, at);
    } else if (byte === COLON || byte === COMMA) {
      values++;
      if (byte === COMMA && depth === 1 && ++members > widest) widest = members;
    } else if (byte === OPEN_LIST || byte === OPEN_OBJECT) {
      values++;
      if (++depth === 1) members = 1;
    } else if (byte === CLOSE_LIST || byte === CLOSE_OBJECT) {
      depth = Math.max(0, depth - 1);
    }
  }
  return { values, widest };
}

/** A string ends with its line at the latest, so that a stray quote in a banner hides nothing. */
function endOfString(bytes: Uint8Array, opening: number): number {
  for (let at = opening + 1; at < bytes.length; at++) {
    const byte = bytes[at];
    if (byte === QUOTE || byte === NEWLINE) return at;
    // In UTF-16, a zero stands between the backslash and what it escapes.
    if (byte === BACKSLASH) at += bytes[at + 1] === 0 ? 2 : 1;
  }
  return bytes.length;
}
