import { asFlag, asInteger, asString, required } from '../python/arguments.ts';
import { unmodelled } from '../python/failures.ts';
import { formatPercent } from '../python/format.ts';
import { applySign, repeatText } from '../python/operators.ts';
import { joinText, printFixed, str } from '../python/print.ts';
import { ascii, capitalize, replace, splitLines, strip } from '../python/string-methods.ts';
import { dict, Dict, isListOrTuple, isNumber, known, Markup, tuple, type Value } from '../python/values.ts';
import { taking, type Filter } from './filter.ts';
import { printableAscii, toFlowYaml, toJson, toYamlScalar, unicodeEscape } from './serialize.ts';

const DECIMAL = /^[-+]?(?:\d+(?:\.\d*)?|\.\d+)$/;

/** Markup stays Markup through these filters. */
function onText(names: readonly string[], apply: (text: string, ...args: (Value | undefined)[]) => string): Filter {
  return taking(names, (value, ...args) =>
    value instanceof Markup ? new Markup(apply(asString(value.text), ...args)) : apply(asString(str(value)), ...args),
  );
}

function indent(text: string, width: Value = 4n, first?: Value, blank?: Value): string {
  const margin = repeatText(' ', asInteger(width));
  const lines = splitLines(`${text}\n`).map((line, index) =>
    (index === 0 ? asFlag(first) : line !== '' || asFlag(blank)) ? margin + line : line,
  );
  return joinText(lines, '\n');
}

/** Undefined when Python certainly cannot make a number of it. */
function toNumber(operand: Value): bigint | number | undefined {
  const value = known(operand);
  if (isNumber(value)) return typeof value === 'boolean' ? BigInt(value) : value;
  if (value === null || value instanceof Dict || isListOrTuple(value)) return undefined;
  const text = strip(ascii(asString(value)), null, 'both');
  if (text.length > 100) unmodelled();
  if (/^-?[1-9]\d*$/.test(text)) return BigInt(text);
  if (DECIMAL.test(text)) return text.length > 15 ? unmodelled() : Number(text);
  return /^[-+]?(?:[\d_.e+-]*\d[\d_.e+-]*|inf|infinity|nan)$/i.test(text) ? unmodelled() : undefined;
}

function toInteger(value: Value, fallback: Value = 0n): Value {
  const number = toNumber(value);
  if (typeof number !== 'number') return number ?? fallback;
  return Number.isFinite(number) ? BigInt(Math.trunc(number)) : unmodelled();
}

function round(value: Value, precision: Value = 0n, method: Value = 'common'): Value {
  const digits = asInteger(precision);
  if (method === 'common') return typeof value === 'number' ? Number(printFixed(value, digits)) : unmodelled();
  if (!isNumber(value) || digits !== 0 || (method !== 'ceil' && method !== 'floor')) return unmodelled();
  // Adding zero turns -0 into 0, as Python's detour through an integer does.
  return Math[method](Number(value)) + 0;
}

function toBoolean(operand: Value): boolean {
  const value = known(operand);
  if (typeof value === 'string') return /^(?:yes|1|true)$/i.test(value);
  if (typeof value === 'bigint') return value > 0n;
  return value === null || typeof value === 'boolean' ? value === true : unmodelled();
}

const optionalInteger = (value: Value = null): number | undefined => (value === null ? undefined : asInteger(value));

export function scalarFilter(name: string): Filter | undefined {
  switch (name) {
    case 'string':
      return onText([], (text) => text);
    case 'safe':
      return taking([], (value) => new Markup(str(value)));
    case 'lower':
      return onText([], (text) => text.toLowerCase());
    case 'upper':
      return onText([], (text) => text.toUpperCase());
    case 'capitalize':
      return onText([], capitalize);
    case 'title':
      return taking([], (value) => printableAscii(str(value)).replace(/[^- ({[<]+/g, capitalize));
    case 'trim':
      return onText([], (text) => strip(text, null, 'both'));
    case 'indent':
      return (value, args) =>
        onText(['width', 'first', 'blank'], indent)(value instanceof Markup ? value : asString(value), args);
    case 'replace':
      return taking(['old', 'new', 'count'], (value, old, replacement, count) =>
        replace(asString(str(value)), str(required(old)), str(required(replacement)), optionalInteger(count) ?? -1),
      );
    case 'format':
      return (value, { positional, keywords }) => {
        if (positional.length > 0 && keywords.size > 0) unmodelled();
        return formatPercent(asString(value), keywords.size > 0 ? dict(keywords) : tuple([...positional]));
      };
    case 'int':
      return taking(['default'], toInteger);
    case 'float':
      return taking(['default'], (value, fallback = 0) => {
        const number = toNumber(value);
        return number === undefined ? fallback : Number(number);
      });
    case 'abs':
      return taking([], (value) =>
        typeof value === 'number'
          ? Math.abs(value)
          : applySign(isNumber(value) && Number(value) < 0 ? '-' : '+', value),
      );
    case 'round':
      return taking(['precision', 'method'], round);
    case 'to_bool':
      return taking([], toBoolean);
    case 'json':
      return taking(
        ['sort_keys', 'indent'],
        (value, sortKeys = true, width) =>
          new Markup(toJson(value, { sortKeys: asFlag(sortKeys), indent: optionalInteger(width) })),
      );
    case 'tojson':
      return taking(['indent'], (value, width) =>
        toJson(value, { sortKeys: false, indent: optionalInteger(width) }).replace(/[<>&']/g, unicodeEscape),
      );
    case 'yaml':
      return taking([], (value) => new Markup(toFlowYaml(value)));
    case 'yaml_encode':
      return taking([], toYamlScalar);
    case 'yaml_dquote':
      return taking([], (value) => toYamlScalar(str(value)));
    case 'yaml_squote':
      return taking([], (value) => `'${printableAscii(str(value)).replaceAll("'", "''")}'`);
    default:
      return undefined;
  }
}
