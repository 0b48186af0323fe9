import { skipSpace, skipSpaceBackwards, isSpace } from '../whitespace.ts';
import { asInteger, asString, bind, bindPositional, required } from './arguments.ts';
import { spend, spendOnItems } from './budget.ts';
import { unmodelled } from './failures.ts';
import { formatBraces, pad, padWithZeros } from './format.ts';
import { joinText } from './print.ts';
import { characters, itemsOf } from './inspect.ts';
import { list, Sequence, tuple, type CallArguments, type Value } from './values.ts';

type StringMethod = (text: string, args: CallArguments) => Value;

/** For operations whose Unicode rules are Python's own. */
export function ascii(text: string): string {
  return /[^\0-\x7f]/.test(text) ? unmodelled() : text;
}

export function capitalize(text: string): string {
  return ascii(text).charAt(0).toUpperCase() + text.slice(1).toLowerCase();
}

export function strip(text: string, unwanted: Value | undefined, sides: 'left' | 'right' | 'both'): string {
  if (unwanted === undefined || unwanted === null) {
    const start = sides === 'right' ? 0 : skipSpace(text, 0);
    return text.slice(start, sides === 'left' ? text.length : skipSpaceBackwards(text, text.length, start));
  }
  const set = new Set(characters(asString(unwanted)));
  const all = characters(text);
  const isKept = (character: string): boolean => !set.has(character);
  if (!all.some(isKept)) return '';
  return all
    .slice(sides === 'right' ? 0 : all.findIndex(isKept), sides === 'left' ? all.length : all.findLastIndex(isKept) + 1)
    .join('');
}

function splitOn(text: string, separator: string): string[] {
  if (separator === '') unmodelled();
  const parts = text.split(separator);
  spendOnItems(parts.length);
  return parts;
}

/** The first `limit` parts and then the rest; all of them when `limit` is negative. */
function splitAtMost(text: string, separator: string, limit: number): string[] {
  const parts = splitOn(text, separator);
  return limit < 0 || limit >= parts.length ? parts : [...parts.slice(0, limit), parts.slice(limit).join(separator)];
}

function splitOnSpace(text: string, limit: number): string[] {
  spend(text.length);
  const words: string[] = [];
  for (let start = skipSpace(text, 0); start < text.length;) {
    let end = words.length === limit ? text.length : start;
    while (end < text.length && !isSpace(text.charAt(end))) end++;
    words.push(text.slice(start, end));
    start = skipSpace(text, end);
  }
  return words;
}

const reverse = (text: string): string => characters(text).reverse().join('');

function split(text: string, args: CallArguments, fromRight: boolean): Value {
  const [separator = null, most = -1n] = bind(args, 'sep', 'maxsplit');
  const orient = (part: string): string => (fromRight ? reverse(part) : part);
  const limit = asInteger(most);
  const parts =
    separator === null
      ? splitOnSpace(orient(text), limit)
      : splitAtMost(orient(text), orient(asString(separator)), limit);
  return list(fromRight ? parts.map(reverse).reverse() : parts);
}

export function splitLines(text: string): string[] {
  // Python also ends a line at several control and Unicode characters.
  if (/(?![\t\n\r])[\p{Cc}\p{Zl}\p{Zp}]/u.test(text)) unmodelled();
  const lines = text.split(/\r\n?|\n/);
  spendOnItems(lines.length);
  return lines.at(-1) === '' ? lines.slice(0, -1) : lines;
}

export function replace(text: string, old: string, replacement: string, limit: number): string {
  return joinText(splitAtMost(text, old, limit), replacement);
}

function partition(text: string, separator: string, fromRight: boolean): Value {
  if (separator === '') unmodelled();
  const index = fromRight ? text.lastIndexOf(separator) : text.indexOf(separator);
  if (index < 0) return tuple(fromRight ? ['', '', text] : [text, '', '']);
  return tuple([text.slice(0, index), separator, text.slice(index + separator.length)]);
}

const plain =
  (apply: (text: string) => Value): StringMethod =>
  (text, args) => {
    bindPositional(args, 0);
    return apply(text);
  };

const withString =
  (apply: (text: string, other: string) => Value): StringMethod =>
  (text, args) =>
    apply(text, asString(bindPositional(args, 1)[0]));

const affixTest =
  (matches: (text: string, affix: string) => boolean): StringMethod =>
  (text, args) => {
    const [affix] = bindPositional(args, 1);
    const choices = affix instanceof Sequence && affix.type === 'tuple' ? itemsOf(affix) : [affix];
    return choices.some((choice) => matches(text, asString(choice)));
  };

const justify =
  (alignment: string): StringMethod =>
  (text, args) => {
    const [width, fill = ' '] = bindPositional(args, 2);
    return asString(fill).length === 1 ? pad(text, asInteger(width), alignment, asString(fill)) : unmodelled();
  };

const matching = (pattern: RegExp): StringMethod => plain((text) => pattern.test(ascii(text)));

export function stringMethod(name: string): StringMethod | undefined {
  switch (name) {
    case 'lower':
      return plain((text) => text.toLowerCase());
    case 'upper':
      return plain((text) => text.toUpperCase());
    case 'capitalize':
      return plain(capitalize);
    case 'title':
      return plain((text) => ascii(text).replace(/[a-z]+/gi, capitalize));
    case 'strip':
      return (text, args) => strip(text, bindPositional(args, 1)[0], 'both');
    case 'lstrip':
      return (text, args) => strip(text, bindPositional(args, 1)[0], 'left');
    case 'rstrip':
      return (text, args) => strip(text, bindPositional(args, 1)[0], 'right');
    case 'split':
    case 'rsplit':
      return (text, args) => split(text, args, name === 'rsplit');
    case 'splitlines':
      return plain((text) => list(splitLines(text)));
    case 'partition':
    case 'rpartition':
      return withString((text, separator) => partition(text, separator, name === 'rpartition'));
    case 'join':
      return (text, args) => joinText(itemsOf(required(bindPositional(args, 1)[0])).map(asString), text);
    case 'replace':
      return (text, args) => {
        const [old, replacement, limit = -1n] = bindPositional(args, 3);
        return replace(text, asString(old), asString(replacement), asInteger(limit));
      };
    case 'startswith':
      return affixTest((text, affix) => text.startsWith(affix));
    case 'endswith':
      return affixTest((text, affix) => text.endsWith(affix));
    case 'find':
      return withString((text, part) => BigInt(ascii(text).indexOf(part)));
    case 'rfind':
      return withString((text, part) => BigInt(ascii(text).lastIndexOf(part)));
    case 'count':
      return withString((text, part) => BigInt(splitOn(text, part).length - 1));
    case 'zfill':
      return (text, args) =>
        text.startsWith(' ') ? unmodelled() : padWithZeros(text, asInteger(bindPositional(args, 1)[0]));
    case 'ljust':
      return justify('<');
    case 'rjust':
      return justify('>');
    case 'isdigit':
      return matching(/^\d+$/);
    case 'isalpha':
      return matching(/^[a-z]+$/i);
    case 'isalnum':
      return matching(/^[a-z\d]+$/i);
    case 'format':
      return formatBraces;
    default:
      return undefined;
  }
}
