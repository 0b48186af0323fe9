import type { BinaryOperator, Comparison, ComparisonOperator, Expression } from '../ast.ts';
import type { Cursor } from './cursor.ts';

type Parse = (cursor: Cursor) => Expression;

const NONE = 0;
const OR = 1;
const AND = 2;
const NOT = 3;
const COMPARISON = 4;
const SUM = 5;
const CONCAT = 6;
const PRODUCT = 7;
const POWER = 8;

/** How tightly the operator at the cursor binds. */
function precedenceAt(cursor: Cursor): number {
  const { kind, text } = cursor.current;
  if (kind === 'name') {
    return text === 'or' ? OR : text === 'and' ? AND : text === 'in' || cursor.at('not', 'in') ? COMPARISON : NONE;
  }
  if (kind !== 'operator' || ',)]}:'.includes(text)) return NONE;
  if (text === '+' || text === '-') return SUM;
  if (text === '~') return CONCAT;
  if (text === '**') return POWER;
  return /^[*/%]/.test(text) ? PRODUCT : /^(?:[=!]=|[<>])/.test(text) ? COMPARISON : NONE;
}

/** Operands joined by `not` and the binary operators. Unlike Python's, Jinja's power groups from the left. */
export function parseOperators(cursor: Cursor, parseOperand: Parse, lowest = OR): Expression {
  const { start } = cursor.current;
  const { depth } = cursor;
  let left: Expression;
  if (lowest <= NOT && cursor.accept('not')) {
    const operand = cursor.nested(() => parseOperators(cursor, parseOperand, NOT));
    left = { kind: 'not', operand, ...cursor.rangeFrom(start) };
  } else left = parseOperand(cursor);
  for (let precedence = precedenceAt(cursor); precedence >= lowest; precedence = precedenceAt(cursor)) {
    left = extended(cursor, left, start, () => parseOperators(cursor, parseOperand, precedence + 1));
    cursor.deepen();
  }
  cursor.depth = depth;
  return left;
}

function extended(cursor: Cursor, left: Expression, start: number, parseRight: () => Expression): Expression {
  const precedence = precedenceAt(cursor);
  if (precedence === COMPARISON) {
    const rest: Comparison[] = [];
    while (precedenceAt(cursor) === COMPARISON) {
      const operator = cursor.accept('not', 'in') ? 'not in' : (cursor.next().text as ComparisonOperator);
      rest.push({ operator, operand: parseRight() });
    }
    return { kind: 'compare', first: left, rest, ...cursor.rangeFrom(start) };
  }
  if (precedence === CONCAT) {
    const parts = [left];
    while (cursor.accept('~')) parts.push(parseRight());
    return { kind: 'concat', parts, ...cursor.rangeFrom(start) };
  }
  const operator = cursor.next().text;
  return operator === 'and' || operator === 'or'
    ? { kind: 'logical', operator, left, right: parseRight(), ...cursor.rangeFrom(start) }
    : { kind: 'binary', operator: operator as BinaryOperator, left, right: parseRight(), ...cursor.rangeFrom(start) };
}
