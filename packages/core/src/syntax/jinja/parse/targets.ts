import type { Name, Parameter, Target } from '../ast.ts';
import type { Cursor } from './cursor.ts';
import { namedConstant, parseExpression } from './expressions.ts';
import { SyntaxFailure } from './syntax-failure.ts';

export function parseVariable(cursor: Cursor): Name {
  const name = cursor.expectName('a variable name');
  if (namedConstant(name.name) !== undefined) throw new SyntaxFailure(name, `"${name.name}" cannot be assigned to`);
  return name;
}

/** What is assigned to. Only `set` may name a namespace's attribute. */
export function parseTarget(cursor: Cursor, allowNamespace = false): Target {
  const { start } = cursor.current;
  const first = parseSingleTarget(cursor, allowNamespace);
  if (!cursor.at(',')) return first;
  const items = [first];
  while (cursor.accept(',') && !cursor.atEnd && !cursor.at(')')) items.push(parseSingleTarget(cursor, allowNamespace));
  return { kind: 'unpack', items, ...cursor.rangeFrom(start) };
}

function parseSingleTarget(cursor: Cursor, allowNamespace: boolean): Target {
  const { start } = cursor.current;
  if (cursor.accept('(', ')')) return { kind: 'unpack', items: [], ...cursor.rangeFrom(start) };
  if (cursor.accept('(')) {
    const inner = cursor.nested(parseTarget);
    cursor.expect(')');
    return inner;
  }
  const name = parseVariable(cursor);
  if (!allowNamespace || !cursor.accept('.')) return name;
  return { kind: 'namespace-attribute', namespace: name, attribute: cursor.expectName(), ...cursor.rangeFrom(start) };
}

export function parseParameters(cursor: Cursor): Parameter[] {
  const parameters: Parameter[] = [];
  cursor.expect('(');
  while (!cursor.accept(')')) {
    if (parameters.length > 0) cursor.expect(',');
    const name = parseVariable(cursor);
    const fallback = cursor.accept('=') ? parseExpression(cursor) : undefined;
    if (!fallback && parameters.at(-1)?.fallback) {
      throw new SyntaxFailure(name, 'a parameter without a default cannot follow one with a default');
    }
    parameters.push({ name, fallback, ...cursor.rangeFrom(name.start) });
  }
  return parameters;
}
