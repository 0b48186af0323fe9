/** Python's idea of whitespace, which differs from JavaScript's on six characters. */
export function isSpace(character: string): boolean {
  const code = character.charCodeAt(0);
  if (code < 0x80) return (code >= 0x09 && code <= 0x0d) || (code >= 0x1c && code <= 0x20);
  return code === 0x85 || (code !== 0xfeff && /\s/.test(character));
}

export function skipSpace(text: string, offset: number): number {
  while (offset < text.length && isSpace(text.charAt(offset))) offset++;
  return offset;
}

export function skipSpaceBackwards(text: string, offset: number, floor = 0): number {
  while (offset > floor && isSpace(text.charAt(offset - 1))) offset--;
  return offset;
}

export function normalizeNewlines(text: string): string {
  return text.includes('\r') ? text.replace(/\r\n?/g, '\n') : text;
}
