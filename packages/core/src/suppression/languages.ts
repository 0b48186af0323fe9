import { CST } from 'yaml';
import type { Range } from '../source/range.ts';
import { tokenize } from '../syntax/python/tokens.ts';
import { parseShellText, walkShell } from '../syntax/shell/index.ts';
import { lenientLexer } from '../syntax/yaml/lexer.ts';

/** `text` is whatever else a template prints, such as a web server's configuration. */
export type Language = 'yaml' | 'shell' | 'python' | 'text';

export interface Scan {
  /** Each runs from its `#` to the end of the line. */
  readonly comments: readonly Range[];
  /** What a new line would change if it were put inside: strings, blocks of text and continued lines. */
  readonly unbreakable: readonly Range[];
}

export function scan(language: Language, text: string): Scan {
  switch (language) {
    case 'yaml':
      return scanYaml(text);
    case 'shell':
      return scanShell(text);
    case 'python':
      return scanPython(text);
    case 'text':
      return { comments: hashComments(text, []), unbreakable: [] };
  }
}

function scanYaml(text: string): Scan {
  const comments: Range[] = [];
  const unbreakable: Range[] = [];
  let offset = 0;
  let header: number | undefined;
  let isScalar = false;
  for (const lexeme of lenientLexer().lex(text)) {
    const type: CST.TokenType | 'text' | null = isScalar ? 'text' : CST.tokenType(lexeme);
    isScalar = type === 'scalar';
    // These three are signals from the lexer, and stand for no text.
    if (type === 'scalar' || type === 'doc-mode' || type === 'flow-error-end') continue;
    const range = { start: offset, end: offset + lexeme.length };
    offset = range.end;
    if (type === 'comment') comments.push(range);
    else if (type === 'block-scalar-header') header = range.start;
    else if (type === 'single-quoted-scalar' || type === 'double-quoted-scalar') unbreakable.push(range);
    else if (type === 'text') {
      unbreakable.push({ start: header ?? range.start, end: range.end });
      header = undefined;
    }
  }
  return { comments, unbreakable };
}

function scanShell(text: string): Scan {
  const data: Range[] = [];
  const hereDocuments: Range[] = [];
  walkShell(parseShellText(text).script, (node) => {
    if (node.type === 'HereDoc') {
      data.push({ start: node.body.pos, end: node.body.end });
      hereDocuments.push({ start: node.pos, end: node.closing?.end ?? node.body.end });
      return false;
    }
    const isData = /Quoted$|^LocaleString$|^ParameterExpansion$|^Arithmetic(?:Expansion|Command)$/.test(node.type);
    // What is inside backticks may have been parsed from a copy.
    if (!isData && !(node.type === 'CommandExpansion' && node.text.startsWith('`'))) return true;
    data.push({ start: node.pos, end: node.end });
    return false;
  });
  const comments = hashComments(text, data);
  return { comments, unbreakable: [...data, ...hereDocuments, ...continuedLines(text, comments)] };
}

function scanPython(text: string): Scan {
  const { comments, strings } = tokenize(text);
  return { comments, unbreakable: [...strings, ...continuedLines(text, comments)] };
}

function hashComments(text: string, data: readonly Range[]): Range[] {
  const ahead = data.toSorted((a, b) => b.start - a.start);
  const comments: Range[] = [];
  const comment = /(?<![^\s;])#.*/g;
  for (let found = comment.exec(text); found; found = comment.exec(text)) {
    while ((ahead.at(-1)?.end ?? Infinity) <= found.index) ahead.pop();
    const next = ahead.at(-1);
    if (next && next.start <= found.index) comment.lastIndex = next.end;
    else comments.push({ start: found.index, end: comment.lastIndex });
  }
  return comments;
}

/** From each backslash at the end of a line to the start of the next. */
function continuedLines(text: string, comments: readonly Range[]): Range[] {
  const commentEnds = new Set(comments.map(({ end }) => end));
  return [...text.matchAll(/\\\r?\n/g)]
    .filter(({ index }) => !commentEnds.has(index + 1))
    .map(({ 0: found, index }) => ({ start: index, end: index + found.length + 1 }));
}
