import { parseShellText, walkShell } from '../syntax/shell/index.ts';

export type SplitRequest =
  | { readonly kind: 'words'; readonly words: readonly string[] }
  /** The shell cannot parse it. */
  | { readonly kind: 'malformed'; readonly error: string }
  /** It holds an expansion, a redirection or a second command. */
  | { readonly kind: 'computed' };

export interface Flag {
  readonly letter: string;
  readonly value?: string;
  /** The words that pass this flag alone. */
  readonly words: readonly string[];
  readonly isKnown: boolean;
}

export interface ParsedRequest {
  readonly flags: readonly Flag[];
  /** The install type, its version, and whatever follows. */
  readonly operands: readonly string[];
}

const COMPUTED = /^(?!(?:Command|Word|Literal|SingleQuoted|DoubleQuoted|Glob)$)/;

/** Splits an argument string as the shell on the new machine will. */
export function splitRequest(text: string): SplitRequest {
  if (/^[\w ./:=,@+-]*$/.test(text)) return { kind: 'words', words: text.split(' ').filter(Boolean) };
  const { script, errors } = parseShellText(`script ${text}`);
  if (errors[0]) {
    return {
      kind: 'malformed',
      error: /['"]/.test(text) ? 'a quote is not closed or not paired' : 'it is not valid shell',
    };
  }
  const [statement, another] = script.commands;
  if (another || statement?.command.type !== 'Command' || statement.background) return { kind: 'computed' };
  const types: string[] = [];
  walkShell(statement.command, ({ type }) => types.push(type));
  if (types.some((type) => COMPUTED.test(type))) return { kind: 'computed' };
  return { kind: 'words', words: statement.command.args.map((arg) => (arg.type === 'Word' ? arg.value : arg.text)) };
}

/** Reads words as `getopts` does with this option string. */
export function parseRequest(words: readonly string[], specification: string): ParsedRequest {
  const flags: Flag[] = [];
  let index = 0;
  while (/^-./s.test(words[index] ?? '')) {
    const word = words[index++] ?? '';
    if (word === '--') break;
    for (let at = 1; at < word.length; at++) {
      const letter = word.charAt(at);
      const isKnown = letter !== ':' && specification.includes(letter);
      const takesValue = isKnown && specification.includes(`${letter}:`);
      const value = takesValue ? word.slice(at + 1) || words[index++] : undefined;
      // One whose value is missing at the end of the line is passed over.
      if (!takesValue || value !== undefined) {
        flags.push({ letter, value, isKnown, words: [`-${letter}`, ...(value === undefined ? [] : [value])] });
      }
      if (takesValue) break;
    }
  }
  return { flags, operands: words.slice(index) };
}

export function looksLikeFlag(word: string): boolean {
  return /^-+[A-Za-z0-9]/.test(word);
}
