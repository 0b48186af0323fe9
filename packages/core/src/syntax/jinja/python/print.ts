import { spend, spendOnText } from './budget.ts';
import { unmodelled } from './failures.ts';
import { Dict, isListOrTuple, known, Markup, type Value } from './values.ts';

/** Deeper than this, a value probably contains itself. */
export const MAX_PRINT_DEPTH = 100;

/** Python's `str`. */
export function str(value: Value): string {
  if (typeof value === 'string') return value;
  return value instanceof Markup ? value.text : repr(value);
}

export function joinText(parts: readonly string[], separator: string): string {
  spendOnText(parts.reduce((length, part) => length + part.length + separator.length, 0));
  return parts.join(separator);
}

export function repr(operand: Value, depth = 0): string {
  spend(2);
  const value = known(operand);
  if (value === null) return 'None';
  if (typeof value === 'boolean') return value ? 'True' : 'False';
  if (typeof value === 'bigint') return String(value);
  if (typeof value === 'number') return printFloat(value);
  if (typeof value === 'string') return quote(value);
  if (depth > MAX_PRINT_DEPTH) return unmodelled();
  if (value instanceof Dict) {
    const pairs = value.pairs().map(([key, item]) => {
      // Salt has changed how it prints these.
      if (typeof item === 'string' && item.includes('\n')) unmodelled();
      return `${repr(key, depth + 1)}: ${repr(item, depth + 1)}`;
    });
    return `{${joinText(pairs, ', ')}}`;
  }
  if (!isListOrTuple(value)) return unmodelled();
  const items = joinText(
    value.items.map((item) => repr(item, depth + 1)),
    ', ',
  );
  if (value.type === 'list') return `[${items}]`;
  return value.items.length === 1 ? `(${items},)` : `(${items})`;
}

export function printFloat(value: number): string {
  if (!Number.isFinite(value)) return unmodelled();
  if (Object.is(value, -0)) return '-0.0';
  const size = Math.abs(value);
  if (size >= 1e16 || (size > 0 && size < 1e-4)) return value.toExponential().replace(/(?<=e[-+])\d$/, '0$&');
  return Number.isInteger(value) ? `${value}.0` : String(value);
}

/** Like `toFixed`, but an exact tie goes to the even digit. */
export function printFixed(value: number, digits: number): string {
  if (!(Math.abs(value) < 1e21) || digits < 0 || digits > 20) return unmodelled();
  const sign = value < 0 || Object.is(value, -0) ? '-' : '';
  const exact = Math.abs(value).toFixed(100);
  const cut = exact.length - 100 + digits;
  const truncated = exact.slice(0, digits === 0 ? cut - 1 : cut);
  const staysEven = /^50*$/.test(exact.slice(cut)) && /[02468]$/.test(truncated);
  return sign + (staysEven ? truncated : Math.abs(value).toFixed(digits));
}

function quote(text: string): string {
  spendOnText(text.length);
  const mark = text.includes("'") && !text.includes('"') ? '"' : "'";
  const escaped = text.replace(/[\\']|(?! )[\p{C}\p{Z}]/gu, (character) => {
    spend(1);
    if (character === "'") return mark === "'" ? "\\'" : character;
    const letter = '\\nrt'['\\\n\r\t'.indexOf(character)];
    if (letter) return `\\${letter}`;
    const hex = (character.codePointAt(0) ?? 0).toString(16);
    if (hex.length <= 2) return `\\x${hex.padStart(2, '0')}`;
    return hex.length <= 4 ? `\\u${hex.padStart(4, '0')}` : `\\U${hex.padStart(8, '0')}`;
  });
  return mark + escaped + mark;
}
