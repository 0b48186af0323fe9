import type { Shell } from '../index.ts';
import { evaluateArithmetic } from './arithmetic.ts';
import { fieldsOf, globOf, textOf, type Piece } from './fields.ts';
import { expandParameter, parameterPieces, requiredValue } from './parameters.ts';
import type { ShellState } from './state.ts';
import { Unmodelled } from './stops.ts';

/** How the text around a part treats it. The operand of an unquoted `${a:-b c}` is split like a value. */
export type Quoting = 'quoted' | 'bare' | 'expanded';

/** In characters, so that a flood of empty words is bounded too. */
const PIECE_COST = 50;

/** For assignments and `case`: no splitting and no wildcards. */
export function expandToText(word: Shell.Word, shell: ShellState): string {
  return singleField(word, shell) ?? textOf(wordPieces(word, 'bare', shell));
}

export function expandToGlob(word: Shell.Word, shell: ShellState): string {
  return globOf(wordPieces(word, 'bare', shell));
}

/** @param countMatters Stop where an unquoted unknown hides how many fields there are. */
export function expandToFields(word: Shell.Word, shell: ShellState, countMatters: boolean): string[] {
  const single = singleField(word, shell);
  if (single !== undefined) return [single];
  const only = word.parts?.length === 1 ? word.parts[0] : undefined;
  const variable = only?.type === 'SimpleExpansion' ? shell.variables.get(only.text.slice(1)) : undefined;
  // Scripts compare with `$TRUE` and the like all the time.
  if (variable !== undefined && /^\d+$/.test(variable) && shell.variables.get('IFS') === ' \t\n') return [variable];
  const pieces = wordPieces(word, 'bare', shell);
  if (pieces.length > 0 && pieces.every(({ kind }) => kind === 'quoted')) return [textOf(pieces)];
  const fields = fieldsOf(pieces, shell);
  if (countMatters) shell.unknowns.require(...(pieces.some(({ kind }) => kind !== 'quoted') ? fields : []));
  return fields;
}

export function expandHereDocument({ body, delimiter, operator }: Shell.HereDoc, shell: ShellState): string {
  const untabbed = (text: string, atLineStart: boolean): string =>
    operator === '<<-' ? text.replace(atLineStart ? /(^|\n)\t+/g : /(\n)\t+/g, '$1') : text;
  if (delimiter?.quoted) return untabbed(body.text, true);
  if (!body.parts) return untabbed(body.text, true).replace(/\\(?:([\\$`])|\n)/g, '$1');
  return body.parts
    .map((part, index) =>
      part.type === 'Literal' ? untabbed(part.value, index === 0) : textOf(partPieces(part, 'quoted', shell)),
    )
    .join('');
}

export function wordPieces(word: Shell.Word, quoting: Quoting, shell: ShellState): Piece[] {
  const pieces = word.parts ? partsPieces(word.parts, quoting, shell) : literalPieces(word, quoting);
  const [first, ...rest] = pieces;
  if (quoting === 'quoted' || !first || !/^~(?:\/|$)/.test(word.text)) return pieces;
  const home = shell.variables.get('HOME') ?? '~';
  return [{ kind: 'quoted', text: home }, { ...first, text: first.text.slice(1) }, ...rest];
}

export function partsPieces(parts: readonly Shell.WordPart[], quoting: Quoting, shell: ShellState): Piece[] {
  const pieces: Piece[] = [];
  for (const part of parts) {
    for (const piece of partPieces(part, quoting, shell)) {
      shell.budget.allocate(piece.text.length + PIECE_COST);
      pieces.push(piece);
    }
  }
  return pieces;
}

/** A short cut for most words: plain text, or one pair of double quotes with no `$@` inside. */
function singleField({ parts, text, value }: Shell.Word, shell: ShellState): string | undefined {
  if (parts === undefined) return text.startsWith('~') ? undefined : value;
  const only = parts.length === 1 ? parts[0] : undefined;
  if (only?.type === 'SingleQuoted') return only.value;
  if (only?.type !== 'DoubleQuoted' || text.includes('@')) return undefined;
  let field = '';
  for (const part of only.parts) {
    const piece = quotedText(part, shell);
    shell.budget.allocate(piece.length + 1);
    field += piece;
  }
  return field;
}

function quotedText(part: Shell.DoubleQuotedChild, shell: ShellState): string {
  if (part.type === 'Literal') return part.value;
  if (part.type === 'SimpleExpansion') return requiredValue(part.text.slice(1), shell);
  const isBare = part.type === 'ParameterExpansion' && !part.operation && !part.prefix && !part.index;
  return isBare ? requiredValue(part.parameter, shell) : textOf(partPieces(part, 'quoted', shell));
}

function partPieces(part: Shell.WordPart, quoting: Quoting, shell: ShellState): Piece[] {
  const kind = quoting === 'quoted' ? 'quoted' : 'expanded';
  switch (part.type) {
    case 'Literal':
      return literalPieces(part, quoting);
    case 'SingleQuoted':
      return [{ kind: 'quoted', text: part.value }];
    case 'DoubleQuoted':
      return part.parts.length === 0 ? [{ kind: 'quoted', text: '' }] : partsPieces(part.parts, 'quoted', shell);
    case 'Glob':
      if (part.kind !== 'bracket') return [{ kind: quoting, text: part.value }];
      return [{ kind: quoting, text: '[' }, ...partsPieces(part.parts, quoting, shell), { kind: quoting, text: ']' }];
    case 'SimpleExpansion':
      return parameterPieces(part.text.slice(1), kind, shell);
    case 'ParameterExpansion':
      return expandParameter(part, kind, shell);
    case 'CommandExpansion':
      return [{ kind, text: shell.runner.substitute(part.script) }];
    case 'ArithmeticExpansion':
      return [{ kind, text: evaluateArithmetic(part.expression, shell) }];
    case 'AnsiCQuoted':
      if (shell.dialect === 'bash') return [{ kind: 'quoted', text: part.value }];
      throw new Unmodelled("$'...' under dash");
    case 'BraceExpansion':
      if (shell.dialect === 'dash' && !part.parts) return [{ kind: quoting, text: part.text }];
      throw new Unmodelled('a brace expansion');
    default:
      throw new Unmodelled('an expansion that only Bash has');
  }
}

function literalPieces({ text, value }: { text: string; value: string }, quoting: Quoting): Piece[] {
  if (quoting === 'quoted' || text === value) return [{ kind: quoting, text: value }];
  return text
    .split(/(\\.)/s)
    .filter((stretch) => stretch !== '' && stretch !== '\\\n')
    .map((stretch) =>
      /^\\./s.test(stretch) ? { kind: 'quoted', text: stretch.slice(1) } : { kind: quoting, text: stretch },
    );
}
