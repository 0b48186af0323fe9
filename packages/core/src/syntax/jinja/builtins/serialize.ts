import { asString } from '../python/arguments.ts';
import { spend } from '../python/budget.ts';
import { sorted } from '../python/compare.ts';
import { unmodelled } from '../python/failures.ts';
import { repeatText } from '../python/operators.ts';
import { joinText, MAX_PRINT_DEPTH, repr } from '../python/print.ts';
import { itemsOf } from '../python/inspect.ts';
import { Dict, isListOrTuple, known, type Value } from '../python/values.ts';

/** PyYAML starts to wrap lines here. */
const YAML_WIDTH = 80;
const YAML_KEYWORD = /^(?:y|n|yes|no|on|off|true|false|null)$/i;

export interface JsonStyle {
  readonly sortKeys: boolean;
  readonly indent?: number;
}

export const unicodeEscape = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;

function keysOf(dict: Dict, sort: boolean): readonly Value[] {
  return sort ? sorted(itemsOf(dict), (key) => key, false) : itemsOf(dict);
}

/** Releases of Salt disagree on whether to escape anything beyond ASCII. */
function jsonString(text: string): string {
  return /[^\0-~]/.test(asString(text)) ? unmodelled() : JSON.stringify(text);
}

export function toJson(operand: Value, style: JsonStyle, depth = 0): string {
  spend(2);
  const value = depth > MAX_PRINT_DEPTH ? unmodelled() : known(operand);
  if (value === null || typeof value === 'boolean') return String(value);
  if (typeof value === 'string') return jsonString(value);
  if (typeof value !== 'object') return repr(value);

  const enclose = (open: string, parts: string[], close: string): string => {
    if (style.indent === undefined || parts.length === 0) return open + joinText(parts, ', ') + close;
    const outer = `\n${repeatText(' ', style.indent * depth)}`;
    const inner = outer + repeatText(' ', style.indent);
    return open + inner + joinText(parts, `,${inner}`) + outer + close;
  };
  const nested = (item: Value): string => toJson(item, style, depth + 1);
  if (isListOrTuple(value)) return enclose('[', value.items.map(nested), ']');
  if (!(value instanceof Dict)) return unmodelled();
  const pairs = keysOf(value, style.sortKeys).map((key) => {
    const name = typeof key === 'bigint' ? String(key) : asString(key);
    return `${jsonString(name)}: ${nested(value.get(key) ?? null)}`;
  });
  return enclose('{', pairs, '}');
}

/** One short line of flow-style YAML, with strings that plainly need no quotes. */
export function toFlowYaml(root: Value): string {
  const seen = new Set<Value>();
  const print = (operand: Value): string => {
    const value = known(operand);
    if (value === null || typeof value === 'boolean' || typeof value === 'bigint') return String(value);
    if (typeof value === 'string') {
      return /^[a-z/][\w./-]*$/i.test(asString(value)) && !YAML_KEYWORD.test(value) ? value : unmodelled();
    }
    // A collection met twice would get an anchor.
    if (seen.has(value) || seen.size > YAML_WIDTH) unmodelled();
    seen.add(value);
    if (isListOrTuple(value)) return `[${joinText(itemsOf(value).map(print), ', ')}]`;
    if (!(value instanceof Dict)) return unmodelled();
    return `{${joinText(
      keysOf(value, true).map((key) => `${print(key)}: ${print(value.get(key) ?? null)}`),
      ', ',
    )}}`;
  };
  const text = print(root);
  return text.length > YAML_WIDTH ? unmodelled() : text;
}

export function printableAscii(text: string): string {
  return /[^ -~]/.test(asString(text)) ? unmodelled() : text;
}

export function toYamlScalar(value: Value): string {
  if (value === null || typeof value === 'boolean' || typeof value === 'bigint') return String(value);
  return JSON.stringify(printableAscii(asString(value)));
}
