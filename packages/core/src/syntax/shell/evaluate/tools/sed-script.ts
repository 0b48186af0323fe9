import type { Matcher } from '../patterns/matcher.ts';
import { compileRegex, type RegexSyntax } from '../patterns/regex.ts';
import { readBracket, type BracketSyntax } from '../patterns/tree.ts';
import { giveUp } from './invocation.ts';

export type SedAction =
  | { readonly kind: 'd' | 'p' | 'q' }
  | {
      readonly kind: 's';
      readonly matcher: Matcher;
      /** Text, and the numbers of groups. */
      readonly replacement: readonly (string | number)[];
      readonly isGlobal: boolean;
      readonly prints: boolean;
    };

export interface SedCommand {
  /** A line number, the last line, or a pattern. */
  readonly address?: number | '$' | Matcher;
  readonly isNegated: boolean;
  readonly action: SedAction;
}

const BRACKETS: BracketSyntax = { negators: '^', escape: () => undefined };

/** Reads the commands `s`, `d`, `p` and `q`, each with at most one address. */
export function parseSedScript(script: string, syntax: RegexSyntax): SedCommand[] {
  let rest = script;
  const take = (pattern: RegExp): string => {
    const taken = pattern.exec(rest)?.[0] ?? '';
    rest = rest.slice(taken.length);
    return taken;
  };
  // In a pattern, the delimiter means nothing inside brackets.
  const upTo = (delimiter: string, isPattern = true): string => {
    let at = 0;
    while (rest[at] !== delimiter) {
      if (at >= rest.length) giveUp();
      if (isPattern && rest[at] === '[') at = (readBracket(rest, at, BRACKETS) ?? giveUp()).end;
      else at += rest[at] === '\\' ? 2 : 1;
    }
    const text = rest.slice(0, at);
    rest = rest.slice(at + 1);
    return text;
  };
  const regex = (source: string, delimiter: string, ignoreCase = false): Matcher => {
    const plain = source.replace(/\\(.)/gs, (escape, character) => (character === delimiter ? delimiter : escape));
    return compileRegex(plain || giveUp(), { syntax, ignoreCase, controlEscapes: true });
  };
  const action = (): SedAction => {
    const kind = take(/^./);
    if (kind === 'd' || kind === 'p' || kind === 'q') return { kind };
    const delimiter = kind === 's' ? take(/^./) : giveUp();
    const [source, replacement, flags] = [upTo(delimiter), upTo(delimiter, false), take(/^[gpiI]*/)];
    return {
      kind: 's',
      matcher: regex(source, delimiter, /i/i.test(flags)),
      replacement: parseReplacement(replacement),
      isGlobal: flags.includes('g'),
      prints: flags.includes('p'),
    };
  };

  const commands: SedCommand[] = [];
  for (take(/^[\s;]*/); rest !== ''; take(/^[\s;]*/)) {
    const written = take(/^(?:\d+|\$|\/)/);
    const address = written === '/' ? regex(upTo('/'), '/') : written === '$' ? written : Number(written) || undefined;
    commands.push({ address, isNegated: take(/^ *!? */).includes('!'), action: action() });
    if (!/^ *(?:[;\n]|$)/.test(rest)) giveUp();
  }
  return commands;
}

function parseReplacement(text: string): (string | number)[] {
  return text.split(/(\\.|&)/s).map((piece) => {
    if (piece === '&') return 0;
    if (!piece.startsWith('\\')) return piece;
    const escaped = piece.slice(1);
    if (/\d/.test(escaped)) return Number(escaped);
    return escaped === 'n' ? '\n' : escaped === 't' ? '\t' : /[A-Za-z]/.test(escaped) ? giveUp() : escaped;
  });
}
