import type { Range } from '../../../source/range.ts';
import type { Application, Binding, Body, DataFormat, Statement } from '../ast.ts';
import type { Cursor } from './cursor.ts';
import { parseExpression, parseFilter, parseOr, parseTuple } from './expressions.ts';
import { SyntaxFailure } from './syntax-failure.ts';
import { parseParameters, parseTarget, parseVariable } from './targets.ts';

/** Completes a block statement once its content has been read. `otherwise` is a loop's `else` part. */
export type Completion = (content: Range & { readonly body: Body }, otherwise: Body) => Statement;

export interface BlockSyntax {
  readonly closer: string;
  /** The body runs as a function of its own, so `break` cannot reach a loop around it. */
  readonly isolated?: boolean;
  /** Reads the opening tag from after its keyword. */
  readonly parseHeader: (cursor: Cursor) => Completion;
}

/** Every statement with a body, apart from `if`. */
export function blockSyntax(keyword: string): BlockSyntax | undefined {
  switch (keyword) {
    case 'for':
      return { closer: 'endfor', parseHeader: parseFor };
    case 'set':
      return { closer: 'endset', parseHeader: parseSetBlock };
    case 'with':
      return { closer: 'endwith', parseHeader: parseWith };
    case 'filter':
      return { closer: 'endfilter', parseHeader: parseFilterBlock };
    case 'autoescape':
      return { closer: 'endautoescape', parseHeader: parseAutoescape };
    case 'profile':
      return { closer: 'endprofile', parseHeader: parseProfile };
    case 'macro':
      return { closer: 'endmacro', isolated: true, parseHeader: parseMacro };
    case 'call':
      return { closer: 'endcall', isolated: true, parseHeader: parseCallBlock };
    case 'block':
      return { closer: 'endblock', isolated: true, parseHeader: parseBlock };
    case 'load_yaml':
      return loadSyntax('yaml');
    case 'load_json':
      return loadSyntax('json');
    case 'load_text':
      return loadSyntax('text');
    default:
      return undefined;
  }
}

function parseFor(cursor: Cursor): Completion {
  const target = parseTarget(cursor);
  cursor.expect('in');
  const iterable = parseTuple(cursor, parseOr);
  const condition = cursor.accept('if') ? parseExpression(cursor) : undefined;
  const recursive = cursor.accept('recursive');
  return (content, otherwise) => ({ kind: 'for', target, iterable, condition, recursive, otherwise, ...content });
}

function parseFilters(cursor: Cursor): Application[] {
  const filters: Application[] = [];
  while (cursor.accept('|')) filters.push(parseFilter(cursor));
  return filters;
}

function parseSetBlock(cursor: Cursor): Completion {
  const target = parseTarget(cursor, true);
  const filters = parseFilters(cursor);
  return (content) => ({ kind: 'set-block', target, filters, ...content });
}

function parseFilterBlock(cursor: Cursor): Completion {
  const filters = [parseFilter(cursor), ...parseFilters(cursor)];
  return (content) => ({ kind: 'filter-block', filters, ...content });
}

function parseWith(cursor: Cursor): Completion {
  const bindings: Binding[] = [];
  while (!cursor.atEnd) {
    if (bindings.length > 0) cursor.expect(',');
    const target = parseTarget(cursor);
    cursor.expect('=');
    bindings.push({ target, value: parseExpression(cursor) });
  }
  return (content) => ({ kind: 'with', bindings, ...content });
}

function parseAutoescape(cursor: Cursor): Completion {
  const enabled = parseExpression(cursor);
  return (content) => ({ kind: 'autoescape', enabled, ...content });
}

function parseProfile(cursor: Cursor): Completion {
  cursor.expect('as');
  const label = parseExpression(cursor);
  return (content) => ({ kind: 'profile', label, ...content });
}

function parseMacro(cursor: Cursor): Completion {
  const name = parseVariable(cursor);
  const parameters = parseParameters(cursor);
  return (content) => ({ kind: 'macro', name, parameters, ...content });
}

function parseCallBlock(cursor: Cursor): Completion {
  const parameters = cursor.at('(') ? parseParameters(cursor) : [];
  const call = parseExpression(cursor);
  if (call.kind !== 'call') throw new SyntaxFailure(call, '"call" needs a macro call, with parentheses');
  return (content) => ({ kind: 'call-block', parameters, call, ...content });
}

function parseBlock(cursor: Cursor): Completion {
  const name = cursor.expectName('a block name');
  const scoped = cursor.accept('scoped');
  const required = cursor.accept('required');
  return (content) => ({ kind: 'block', name, scoped, required, ...content });
}

function loadSyntax(format: DataFormat): BlockSyntax {
  const parseHeader = (cursor: Cursor): Completion => {
    cursor.expect('as');
    const target = parseTarget(cursor);
    return (content) => ({ kind: 'load', format, target, ...content });
  };
  return { closer: 'endload', isolated: true, parseHeader };
}
