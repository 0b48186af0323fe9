import type { Entry, Fix, Span, Value } from '@salt-lint/core';

/** No fix where the text is not what it reads as, as when a template prints it. */
function replacing({ file, start, end }: Span, written: string, text: string, unsafe: boolean): Fix | undefined {
  const offset = file.text.slice(start, end).indexOf(written);
  const isQuoted = offset === 1 && end - start === written.length + 2;
  if (!isQuoted && (offset !== 0 || end - start !== written.length)) return undefined;
  return { edits: [{ start: start + offset, end: start + offset + written.length, text }], unsafe };
}

export function renameKey({ key, name }: Entry, newName: string, { unsafe = false } = {}): Fix | undefined {
  return replacing(key.span, name, newName, unsafe);
}

/** For a new text that needs no more quoting than a plain name does. */
export function replaceString(value: Value, text: string | undefined, { unsafe = false } = {}): Fix | undefined {
  return value.kind === 'string' && text !== undefined && /^[A-Za-z][\w.:-]*\w$/.test(text)
    ? replacing(value.span, value.value, text, unsafe)
    : undefined;
}

export function quoteValue(value: Value): Fix | undefined {
  const written = 'unquoted' in value ? value.unquoted : undefined;
  return written ? replacing(value.span, written, `'${written}'`, false) : undefined;
}
