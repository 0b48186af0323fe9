import { UNKNOWN_TEXT } from '../unknown-text.ts';
import { asInteger, asString } from './arguments.ts';
import { spend, spendOnText } from './budget.ts';
import { PythonError, unmodelled } from './failures.ts';
import { printFixed, repr, str } from './print.ts';
import { characters, describeType } from './inspect.ts';
import { Dict, isNumber, known, Sequence, Unknown, type CallArguments, type Value } from './values.ts';

const PERCENT_FIELD = /%(?:\(([^()]*)\))?([-+ 0]*)([1-9]\d*)?(?:\.(\d+))?([^]?)/g;
const BRACE_FIELD = /\{\{|\}\}|\{(\w*)(?:!([rs]))?(?::([^{}]*))?\}|[{}]/g;
const FORMAT_SPEC = /^(?:([^])?([<>^]))?([-+ ])?(0)?(\d*)(?:\.(\d+))?([sdfxXob])?$/;
const TOO_FEW_VALUES = 'this format has more fields than it is given values';

type Groups = (string | undefined)[];

export function pad(text: string, width: number, alignment: string, fill = ' '): string {
  if (width <= 0) return text;
  const missing = Math.max(width - characters(text).length, 0);
  spendOnText(missing);
  const before = alignment === '>' ? missing : alignment === '^' ? Math.floor(missing / 2) : 0;
  return fill.repeat(before) + text + fill.repeat(missing - before);
}

export function padWithZeros(text: string, width: number): string {
  const sign = /^[-+ ]/.test(text) ? text.charAt(0) : '';
  return sign + pad(text.slice(sign.length), width - sign.length, '>', '0');
}

function replaceFields(template: string, pattern: RegExp, fill: (groups: Groups) => string): string {
  return asString(template).replace(pattern, (...groups: Groups) => {
    spend(4);
    const text = fill(groups);
    spendOnText(text.length * 4);
    return text;
  });
}

function printNumber(value: Value, type: string, precision: string | undefined, sign: string): string {
  if (!isNumber(value)) return unmodelled();
  let text: string;
  if (type === 'f') text = printFixed(Number(value), Number(precision ?? 6));
  else if (typeof value === 'number' || precision !== undefined) return unmodelled();
  else text = BigInt(value).toString(type === 'd' ? 10 : type === 'o' ? 8 : type === 'b' ? 2 : 16);
  return (text.startsWith('-') ? '' : sign) + (type === 'X' ? text.toUpperCase() : text);
}

function truncate(text: string, precision: string | undefined): string {
  return precision === undefined ? text : characters(text).slice(0, Number(precision)).join('');
}

/** `template % operand`. Unknown values come out as UNKNOWN_TEXT. */
export function formatPercent(template: string, operand: Value): string {
  if (!(operand instanceof Unknown)) known(operand);
  const isTuple = operand instanceof Sequence && operand.type === 'tuple';
  const values = isTuple ? operand.items : [operand];
  let used = 0;
  let named = 0;

  const take = (name: string | undefined): Value => {
    if (operand instanceof Unknown) return operand;
    if (name === undefined ? named > 0 : used > 0) unmodelled();
    if (name !== undefined) {
      named++;
      return (operand instanceof Dict ? operand.get(name) : undefined) ?? unmodelled();
    }
    if (used >= values.length) throw new PythonError(TOO_FEW_VALUES);
    return values[used++] ?? null;
  };

  const text = replaceFields(
    template,
    PERCENT_FIELD,
    ([field, name, flags = '', width = '0', precision, type = '']) => {
      if (field === '%%') return '%';
      if (!/^[srdifxXo]$/.test(type)) unmodelled();
      const value = take(name);
      if (value instanceof Unknown) return UNKNOWN_TEXT;
      const alignment = flags.includes('-') ? '<' : '>';
      if (type === 's' || type === 'r') {
        return pad(truncate(type === 's' ? str(value) : repr(value), precision), Number(width), alignment);
      }
      if (typeof value === 'string' || value === null) {
        throw new PythonError(`a numeric field of this format is given ${describeType(value)}`);
      }
      const isDecimal = type === 'd' || type === 'i';
      const number =
        isDecimal && typeof value === 'number' && Number.isFinite(value) ? BigInt(Math.trunc(value)) : value;
      const sign = flags.includes('+') ? '+' : flags.includes(' ') ? ' ' : '';
      const digits = printNumber(number, isDecimal ? 'd' : type, precision, sign);
      return flags.includes('0') && alignment === '>'
        ? padWithZeros(digits, Number(width))
        : pad(digits, Number(width), alignment);
    },
  );

  // Python takes anything that can be indexed for a mapping, of which nothing need be used.
  if (used < values.length && (isTuple || typeof operand !== 'object' || operand === null)) {
    throw new PythonError('this format is given more values than it has fields');
  }
  return text;
}

/** `template.format(...)`. Unknown values come out as UNKNOWN_TEXT. */
export function formatBraces(template: string, { positional, keywords }: CallArguments): string {
  let automatic = 0;
  let manual = false;
  return replaceFields(template, BRACE_FIELD, ([field, name, conversion, spec = '']) => {
    if (field === '{{' || field === '}}') return field.charAt(0);
    if (name === undefined) return unmodelled();
    const isIndex = /^\d+$/.test(name);
    manual ||= isIndex;
    const value = name === '' ? positional[automatic++] : isIndex ? positional[Number(name)] : keywords.get(name);
    if (manual && automatic > 0) unmodelled();
    if (value === undefined) throw new PythonError(TOO_FEW_VALUES);
    if (value instanceof Unknown) return UNKNOWN_TEXT;
    return applySpec(conversion === 'r' ? repr(value) : conversion === 's' ? str(value) : value, spec);
  });
}

function applySpec(value: Value, spec: string): string {
  if (spec === '') return str(value);
  const [, fill, alignment, sign, zero, digits, precision, type]: Groups = FORMAT_SPEC.exec(spec) ?? unmodelled();
  const width = asInteger(BigInt(digits ?? ''));
  if (typeof value === 'string') {
    if (sign || zero || (type ?? 's') !== 's') unmodelled();
    return pad(truncate(value, precision), width, alignment ?? '<', fill);
  }
  if (type === 's' || (zero && alignment)) unmodelled();
  const text = printNumber(value, type ?? 'd', precision, sign === '-' ? '' : (sign ?? ''));
  return zero ? padWithZeros(text, width) : pad(text, width, alignment ?? '>', fill);
}
