import { secretsWithin, withoutSecrets } from '../source/secrets.ts';
import { UNKNOWN_TEXT } from '../syntax/jinja/index.ts';
import type { Value } from '../syntax/yaml/value.ts';

const MAX_QUOTED = 80;
const MAX_LISTED = 3;

/** A name as the user would recognise it, with a mark where a template computes a part. */
export function readable(name: string): string {
  return name.replaceAll(UNKNOWN_TEXT, '{{ ... }}');
}

/** A state's ID may be a URL or a command line, with a credential in it. */
export function quote(name: string): string {
  const text = readable(/[@=]|\s-/.test(name) ? withoutSecrets(name) : name).replaceAll('\n', '\\n');
  return `"${text.length > MAX_QUOTED ? `${text.slice(0, MAX_QUOTED)}...` : text}"`;
}

/** `a`, `a and b`, `a, b and c`. */
export function joinWords(words: readonly string[], conjunction: 'and' | 'or' = 'and'): string {
  return words.length < 2 ? words.join('') : `${words.slice(0, -1).join(', ')} ${conjunction} ${words.at(-1) ?? ''}`;
}

/** The first few names, quoted, and a count of the rest. */
export function quoteSome(names: readonly string[], conjunction: 'and' | 'or' = 'and'): string {
  const distinct = [...new Set(names)];
  if (distinct.length <= MAX_LISTED + 1) return joinWords(distinct.map(quote), conjunction);
  return joinWords([...distinct.slice(0, MAX_LISTED).map(quote), `${distinct.length - MAX_LISTED} more`], conjunction);
}

/** `profile "a"`, or `profiles "a" and "b"`. */
export function named(noun: string, names: readonly string[]): string {
  return `${noun}${new Set(names).size === 1 ? '' : 's'} ${quoteSome(names)}`;
}

export function count(amount: number, noun: string): string {
  return `${amount} ${noun}${amount === 1 ? '' : 's'}`;
}

const NOUNS = { string: 'string', date: 'date', integer: 'number', float: 'number', boolean: 'boolean' };

/** `the number 12`, `a list`. Messages name values only through this, because it keeps secrets out. */
export function describe(value: Value): string {
  switch (value.kind) {
    case 'unknown':
      return 'a computed value';
    case 'null':
      return 'empty';
    case 'list':
    case 'mapping':
      return `a ${value.kind}`;
    default:
      if (secretsWithin(value.span).length > 0) return `a ${NOUNS[value.kind]}`;
      return `the ${NOUNS[value.kind]} ${value.kind === 'string' ? quote(value.text) : value.text}`;
  }
}
