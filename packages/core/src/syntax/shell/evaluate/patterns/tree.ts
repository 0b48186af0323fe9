export type CharacterTest = (code: number) => boolean;

/** A regular expression or a glob. */
export type Pattern =
  | { readonly kind: 'character'; readonly test: CharacterTest }
  | { readonly kind: 'sequence' | 'choice'; readonly items: readonly Pattern[] }
  | { readonly kind: 'repeat'; readonly item: Pattern; readonly min: number; readonly max: number }
  | { readonly kind: 'group'; readonly item: Pattern; readonly index: number }
  | { readonly kind: 'backreference'; readonly index: number }
  /** `keep` is Perl's `\K`. */
  | { readonly kind: 'start' | 'end' | 'boundary' | 'keep' };

export const ANY_CHARACTER: Pattern = { kind: 'character', test: () => true };

const CLASSES: Readonly<Record<string, RegExp>> = {
  alnum: /[A-Za-z0-9]/,
  alpha: /[A-Za-z]/,
  blank: /[ \t]/,
  cntrl: /[^ -~\x80-\uFFFF]/,
  digit: /\d/,
  graph: /[!-~]/,
  lower: /[a-z]/,
  print: /[ -~]/,
  punct: /[!-/:-@[-`{-~]/,
  space: /[ \t-\r]/,
  upper: /[A-Z]/,
  xdigit: /[\dA-Fa-f]/,
};

/** The members of a POSIX class in the C locale, in order. */
export function classMembers(name: string): string | undefined {
  const test = Object.hasOwn(CLASSES, name) ? CLASSES[name] : undefined;
  if (!test) return undefined;
  return Array.from({ length: 128 }, (_, code) => String.fromCharCode(code))
    .filter((character) => test.test(character))
    .join('');
}

export function literal(character: string): Pattern {
  const wanted = character.charCodeAt(0);
  return { kind: 'character', test: (code) => code === wanted };
}

export interface BracketSyntax {
  /** The characters that negate a set when they come first. */
  readonly negators: string;
  /** What a backslash and this character stand for; undefined where the backslash is itself a member. */
  readonly escape: (character: string) => string | undefined;
  readonly ignoreCase?: boolean;
}

/** Reads `[...]` from its opening bracket. Undefined where it is not closed or names no known class. */
export function readBracket(
  text: string,
  start: number,
  { negators, escape, ignoreCase }: BracketSyntax,
): { readonly pattern: Pattern; readonly end: number } | undefined {
  const negated = start + 1 < text.length && negators.includes(text.charAt(start + 1));
  const first = start + (negated ? 2 : 1);
  const ranges: [number, number][] = [];
  let members = '';
  let at = first;
  const next = (): string => {
    const escaped = text[at] === '\\' ? escape(text.charAt(at + 1)) : undefined;
    at += escaped === undefined ? 1 : 2;
    return escaped ?? text.charAt(at - 1);
  };
  while (text[at] !== ']' || at === first) {
    if (at >= text.length) return undefined;
    const named = text[at] === '[' ? /^\[:(\w+):\]/.exec(text.slice(at, at + 12)) : null;
    const low = named ? classMembers(named[1] ?? '') : next();
    if (low === undefined) return undefined;
    if (named) at += named[0].length;
    if (low.length === 1 && text[at] === '-' && at + 1 < text.length && text[at + 1] !== ']') {
      at++;
      ranges.push([low.charCodeAt(0), next().charCodeAt(0)]);
    } else members += low;
  }
  const has = (character: string): boolean =>
    members.includes(character) ||
    ranges.some(([low, high]) => character.charCodeAt(0) >= low && character.charCodeAt(0) <= high);
  const answers = new Map<number, boolean>();
  const test = (code: number): boolean => {
    let answer = answers.get(code);
    if (answer === undefined) {
      const character = String.fromCharCode(code);
      const isMember = ignoreCase ? has(character.toLowerCase()) || has(character.toUpperCase()) : has(character);
      answers.set(code, (answer = isMember !== negated));
    }
    return answer;
  };
  return { pattern: { kind: 'character', test }, end: at + 1 };
}
