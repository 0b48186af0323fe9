import type { Range } from '../../../source/range.ts';
import type { DataFormat, Expression, ImportedName, Statement } from '../ast.ts';
import type { Cursor } from './cursor.ts';
import { parseExpression, parseTuple } from './expressions.ts';
import { SyntaxFailure } from './syntax-failure.ts';
import { parseTarget, parseVariable } from './targets.ts';

/** A statement of one tag, read from after its keyword. Undefined when the keyword is not one of these. */
export function parseSimpleStatement(keyword: string, cursor: Cursor, range: Range): Statement | undefined {
  switch (keyword) {
    case 'set': {
      const target = parseTarget(cursor, true);
      cursor.expect('=');
      return { kind: 'set', target, value: parseTuple(cursor), ...range };
    }
    case 'do':
      return { kind: 'do', value: parseTuple(cursor), ...range };
    case 'break':
    case 'continue':
      return { kind: keyword, ...range };
    case 'print':
      return { kind: 'print', values: parsePrinted(cursor), ...range };
    case 'extends':
      return { kind: 'extends', template: parseExpression(cursor), ...range };
    case 'include': {
      const template = parseExpression(cursor);
      const ignoreMissing = cursor.accept('ignore', 'missing');
      return { kind: 'include', template, ignoreMissing, withContext: parseContext(cursor) ?? true, ...range };
    }
    case 'from':
      return parseFromImport(cursor, range);
    case 'import':
      return parseImport(cursor, range);
    case 'import_yaml':
      return parseImport(cursor, range, 'yaml');
    case 'import_json':
      return parseImport(cursor, range, 'json');
    case 'import_text':
      return parseImport(cursor, range, 'text');
    default:
      return undefined;
  }
}

function parsePrinted(cursor: Cursor): Expression[] {
  const values: Expression[] = [];
  while (!cursor.atEnd) {
    if (values.length > 0) cursor.expect(',');
    values.push(parseExpression(cursor));
  }
  return values;
}

function parseContext(cursor: Cursor): boolean | undefined {
  if (cursor.accept('with', 'context')) return true;
  return cursor.accept('without', 'context') ? false : undefined;
}

function parseImport(cursor: Cursor, range: Range, format?: DataFormat): Statement {
  const template = parseExpression(cursor);
  cursor.expect('as');
  const target = parseVariable(cursor);
  return { kind: 'import', template, target, withContext: parseContext(cursor) ?? false, format, ...range };
}

function parseFromImport(cursor: Cursor, range: Range): Statement {
  const template = parseExpression(cursor);
  cursor.expect('import');
  const names: ImportedName[] = [];
  let withContext: boolean | undefined;
  do {
    withContext = parseContext(cursor);
    if (withContext !== undefined) break;
    const name = parseVariable(cursor);
    if (name.name.startsWith('_')) throw new SyntaxFailure(name, 'a name that starts with "_" cannot be imported');
    const alias = cursor.accept('as') ? parseVariable(cursor) : undefined;
    names.push({ name, alias, ...cursor.rangeFrom(name.start) });
    withContext = parseContext(cursor);
  } while (withContext === undefined && cursor.accept(','));
  return { kind: 'from-import', template, names, withContext: withContext ?? false, ...range };
}
