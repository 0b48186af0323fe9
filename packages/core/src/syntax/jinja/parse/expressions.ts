import type { Application, Arguments, Expression, KeywordArgument, Name, Pair } from '../ast.ts';
import type { Cursor } from './cursor.ts';
import { parseOperators } from './operators.ts';
import { decodeString } from './string-literal.ts';
import { SyntaxFailure } from './syntax-failure.ts';

type Parse = (cursor: Cursor) => Expression;

const NO_ARGUMENTS: Arguments = { positional: [], keywords: [] };

export function namedConstant(name: string): boolean | null | undefined {
  if (name === 'true' || name === 'True') return true;
  if (name === 'false' || name === 'False') return false;
  return name === 'none' || name === 'None' ? null : undefined;
}

/** One expression, or several that commas make into a tuple. */
export function parseTuple(cursor: Cursor, parseItem: Parse = parseExpression): Expression {
  const { start } = cursor.current;
  const first = parseItem(cursor);
  if (!cursor.at(',')) return first;
  const items = [first];
  while (cursor.accept(',') && !cursor.atEnd && !cursor.at(')')) items.push(parseItem(cursor));
  return { kind: 'tuple', items, ...cursor.rangeFrom(start) };
}

/** Extends an operand leftwards for as long as `extend` finds more, counting each link as a level of nesting. */
function parseChain(
  cursor: Cursor,
  parseFirst: Parse,
  extend: (cursor: Cursor, left: Expression, start: number) => Expression | undefined,
): Expression {
  const { start } = cursor.current;
  const { depth } = cursor;
  let left = parseFirst(cursor);
  for (let longer = extend(cursor, left, start); longer; longer = extend(cursor, left, start)) {
    left = longer;
    cursor.deepen();
  }
  cursor.depth = depth;
  return left;
}

export function parseExpression(cursor: Cursor): Expression {
  return cursor.nested(parseConditional);
}

function parseConditional(cursor: Cursor): Expression {
  return parseChain(cursor, parseOr, parseCondition);
}

function parseCondition(cursor: Cursor, whenTrue: Expression, start: number): Expression | undefined {
  if (!cursor.accept('if')) return undefined;
  const condition = parseOr(cursor);
  const whenFalse = cursor.accept('else') ? parseExpression(cursor) : undefined;
  return { kind: 'conditional', condition, whenTrue, whenFalse, ...cursor.rangeFrom(start) };
}

/** An expression that stops before an inline `if`. */
export function parseOr(cursor: Cursor): Expression {
  return parseOperators(cursor, parseFiltered);
}

function parseFiltered(cursor: Cursor): Expression {
  return parseChain(cursor, parseSigned, parseApplication);
}

function parseApplication(cursor: Cursor, operand: Expression, start: number): Expression | undefined {
  if (cursor.accept('|')) return { kind: 'filter', operand, filter: parseFilter(cursor), ...cursor.rangeFrom(start) };
  if (!cursor.accept('is')) return parseCall(cursor, operand, start);
  const negated = cursor.accept('not');
  const test: Expression = { kind: 'test', operand, test: parseTest(cursor), ...cursor.rangeFrom(start) };
  return negated ? { kind: 'not', operand: test, ...cursor.rangeFrom(start) } : test;
}

function parseSigned(cursor: Cursor): Expression {
  const { start, text: operator } = cursor.current;
  if (operator !== '+' && operator !== '-') return parsePostfix(cursor);
  cursor.next();
  return { kind: 'sign', operator, operand: cursor.nested(parseSigned), ...cursor.rangeFrom(start) };
}

function parsePostfix(cursor: Cursor): Expression {
  return parseChain(cursor, parsePrimary, parseAccess);
}

function parseAccess(cursor: Cursor, object: Expression, start: number): Expression | undefined {
  if (cursor.accept('[')) return { kind: 'item', object, key: parseKey(cursor), ...cursor.rangeFrom(start) };
  if (!cursor.accept('.')) return parseCall(cursor, object, start);
  if (cursor.current.kind === 'integer') {
    return { kind: 'item', object, key: parsePrimary(cursor), ...cursor.rangeFrom(start) };
  }
  return { kind: 'attribute', object, attribute: cursor.expectName('an attribute name'), ...cursor.rangeFrom(start) };
}

function parseKey(cursor: Cursor): Expression {
  const { start } = cursor.current;
  const items: Expression[] = [];
  if (!cursor.at(']')) {
    do items.push(parseSlice(cursor));
    while (cursor.accept(','));
  }
  const range = cursor.rangeFrom(start);
  cursor.expect(']');
  return items[0] && items.length === 1 ? items[0] : { kind: 'tuple', items, ...range };
}

function parseSlice(cursor: Cursor): Expression {
  const { start } = cursor.current;
  const parseBound = (): Expression | undefined =>
    cursor.at(':') || cursor.at(']') || cursor.at(',') ? undefined : parseExpression(cursor);
  const from = cursor.at(':') ? undefined : parseExpression(cursor);
  if (from && !cursor.at(':')) return from;
  cursor.expect(':');
  const to = parseBound();
  const step = cursor.accept(':') ? parseBound() : undefined;
  return { kind: 'slice', from, to, step, ...cursor.rangeFrom(start) };
}

function parseCall(cursor: Cursor, callee: Expression, start: number): Expression | undefined {
  if (!cursor.accept('(')) return undefined;
  return { kind: 'call', callee, args: parseArguments(cursor), ...cursor.rangeFrom(start) };
}

function parseArguments(cursor: Cursor): Arguments {
  const positional: Expression[] = [];
  const keywords: KeywordArgument[] = [];
  let spread: Expression | undefined;
  let keywordSpread: Expression | undefined;
  cursor.list(')', () => {
    const first = cursor.current;
    const refuseAfter = (earlier: unknown, what: string): void => {
      if (earlier) throw new SyntaxFailure(first, `this argument cannot follow ${what}`);
    };
    refuseAfter(keywordSpread, 'a "**" argument');
    if (cursor.accept('**')) {
      keywordSpread = parseExpression(cursor);
    } else if (first.kind === 'name' && cursor.peek(1).text === '=') {
      const name = cursor.expectName();
      cursor.next();
      keywords.push({ name, value: parseExpression(cursor), ...cursor.rangeFrom(first.start) });
    } else {
      refuseAfter(spread, 'a "*" argument');
      if (cursor.accept('*')) spread = parseExpression(cursor);
      else {
        refuseAfter(keywords[0], 'a named argument');
        positional.push(parseExpression(cursor));
      }
    }
  });
  return { positional, keywords, spread, keywordSpread };
}

function parseDottedName(cursor: Cursor, what: string): Name {
  const first = cursor.expectName(what);
  let { name } = first;
  while (cursor.accept('.')) name += `.${cursor.expectName().name}`;
  return { kind: 'name', name, ...cursor.rangeFrom(first.start) };
}

export function parseFilter(cursor: Cursor): Application {
  const name = parseDottedName(cursor, 'a filter name');
  const args = cursor.accept('(') ? parseArguments(cursor) : NO_ARGUMENTS;
  return { name, args, ...cursor.rangeFrom(name.start) };
}

function parseTest(cursor: Cursor): Application {
  const name = parseDottedName(cursor, 'a test name');
  if (cursor.at('is')) throw new SyntaxFailure(cursor.current, 'a second test needs parentheses around the first');
  let args = NO_ARGUMENTS;
  if (cursor.accept('(')) args = parseArguments(cursor);
  else if (atBareArgument(cursor)) args = { positional: [parsePostfix(cursor)], keywords: [] };
  return { name, args, ...cursor.rangeFrom(name.start) };
}

/** A test takes one argument without parentheses, as in `is divisibleby 3`. */
function atBareArgument({ current: { kind, text } }: Cursor): boolean {
  if (kind === 'operator') return text === '[' || text === '{';
  return kind !== 'end' && text !== 'else' && text !== 'and' && text !== 'or';
}

function parsePrimary(cursor: Cursor): Expression {
  const { kind, text, start, end } = cursor.current;
  if (kind === 'name') {
    const name = cursor.expectName();
    const value = namedConstant(text);
    return value === undefined ? name : { kind: 'constant', value, start, end };
  }
  if (kind === 'integer' || kind === 'float') {
    const digits = cursor.next().text.replaceAll('_', '');
    return { kind: 'constant', value: kind === 'integer' ? BigInt(digits) : Number(digits), start, end };
  }
  if (kind === 'string') {
    let value = '';
    while (cursor.current.kind === 'string') value += decodeString(cursor.current.text, cursor.next());
    return { kind: 'constant', value, ...cursor.rangeFrom(start) };
  }
  if (cursor.accept('[')) {
    return { kind: 'list', items: cursor.list(']', () => parseExpression(cursor)), ...cursor.rangeFrom(start) };
  }
  if (
    cursor.at('{', '{') &&
    cursor.peek(1).start === end &&
    cursor.peek(2).kind === 'name' &&
    cursor.peek(3).text !== ':'
  ) {
    throw new SyntaxFailure(
      { start, end: end + 1 },
      '"{{" cannot be used inside a tag; write the expression without it',
    );
  }
  if (cursor.accept('{')) {
    return { kind: 'dict', pairs: cursor.list('}', () => parsePair(cursor)), ...cursor.rangeFrom(start) };
  }
  if (cursor.accept('(', ')')) return { kind: 'tuple', items: [], ...cursor.rangeFrom(start) };
  if (!cursor.accept('(')) cursor.expected('an expression');
  const inner = parseTuple(cursor);
  cursor.expect(')');
  return inner.kind === 'tuple' ? { ...inner, ...cursor.rangeFrom(start) } : inner;
}

function parsePair(cursor: Cursor): Pair {
  const { start } = cursor.current;
  const key = parseExpression(cursor);
  cursor.expect(':');
  return { key, value: parseExpression(cursor), ...cursor.rangeFrom(start) };
}
