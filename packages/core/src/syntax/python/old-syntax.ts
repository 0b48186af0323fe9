import type { Range } from '../../source/range.ts';
import type { Clause } from './statements.ts';
import type { Token } from './tokens.ts';
import type { OldSyntax } from './types.ts';

/** What is, beyond doubt, of Python 2's syntax alone. */
export interface OldSyntaxAt extends Range {
  readonly kind: OldSyntax;
}

export function oldStatement({ first, tokens }: Clause, source: string): OldSyntaxAt | undefined {
  if (first === 'print' || first === 'exec') {
    const isStatement = /^\w+[ \t]+(?!(?:if|in|is|and|or|else|not\s+in)\b)['"\w{]/.test(ahead(tokens[0], source));
    return isStatement ? at(tokens[0], first) : undefined;
  }
  if (first !== 'raise' && first !== 'except') return undefined;
  const comma = tokens.find(({ text }) => text === ',');
  if (first === 'raise') return at(comma, 'raise-comma');
  // Python 3.14 reads `except A, B:` as two exceptions, and only a variable's name is in lower case.
  return /^, *[a-z_]+ *:/.test(ahead(comma, source)) ? at(comma, 'except-comma') : undefined;
}

export function oldToken(token: Token): OldSyntaxAt | undefined {
  const { kind, text, start, end } = token;
  if (text === '<>') return at(token, 'not-equal');
  if (text === '`') return at(token, 'backticks');
  if (text.length === 1) return undefined;
  if (kind === 'string') return /^ur/i.test(text) ? { kind: 'ur', start, end: start + 'ur'.length } : undefined;
  if (kind !== 'number') return undefined;
  if (/^0+[1-7][0-7]*$/.test(text)) return at(token, 'octal');
  return /^\d+L$/.test(text) ? { kind: 'long', start, end: end - 1 } : undefined;
}

function ahead(token: Token | undefined, source: string): string {
  return token ? source.slice(token.start, token.end + 40) : '';
}

function at(token: Token | undefined, kind: OldSyntax): OldSyntaxAt | undefined {
  return token && { kind, start: token.start, end: token.end };
}
