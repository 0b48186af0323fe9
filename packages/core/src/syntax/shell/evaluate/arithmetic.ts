import type { Shell } from '../index.ts';
import { textOf } from './fields.ts';
import { parameterValue, requiredValue } from './parameters.ts';
import type { ShellState } from './state.ts';
import { Unmodelled } from './stops.ts';
import { partsPieces } from './words.ts';

const truth = (holds: boolean): bigint => (holds ? 1n : 0n);

const BINARY: Readonly<Record<string, (left: bigint, right: bigint) => bigint>> = {
  '+': (left, right) => left + right,
  '-': (left, right) => left - right,
  '*': (left, right) => left * right,
  '/': (left, right) => left / right,
  '%': (left, right) => left % right,
  '<<': (left, right) => left << (right & 63n),
  '>>': (left, right) => left >> (right & 63n),
  '&': (left, right) => left & right,
  '|': (left, right) => left | right,
  '^': (left, right) => left ^ right,
  '<': (left, right) => truth(left < right),
  '<=': (left, right) => truth(left <= right),
  '>': (left, right) => truth(left > right),
  '>=': (left, right) => truth(left >= right),
  '==': (left, right) => truth(left === right),
  '!=': (left, right) => truth(left !== right),
};

const UNARY: Readonly<Record<string, (operand: bigint) => bigint>> = {
  '+': (operand) => operand,
  '-': (operand) => -operand,
  '~': (operand) => ~operand,
  '!': (operand) => truth(operand === 0n),
};

export function evaluateArithmetic(expression: Shell.ArithmeticExpression | undefined, shell: ShellState): string {
  return String(expression ? evaluate(expression, shell) : giveUp());
}

function evaluate(node: Shell.ArithmeticExpression, shell: ShellState): bigint {
  shell.budget.match(1);
  switch (node.type) {
    case 'ArithmeticGroup':
      return evaluate(node.expression, shell);
    case 'ArithmeticTernary':
      return evaluate(evaluate(node.test, shell) === 0n ? node.alternate : node.consequent, shell);
    case 'ArithmeticUnary':
      return BigInt.asIntN(64, unary(node, shell));
    case 'ArithmeticBinary':
      return binary(node, shell);
    case 'ArithmeticCommandExpansion':
      return integer(shell.runner.substitute(node.script), shell);
    case 'ArithmeticWord':
      if (node.parts) return integer(textOf(partsPieces(node.parts, 'quoted', shell)), shell);
      if (/^\$(?:\w+|[#?])$/.test(node.value)) return integer(requiredValue(node.value.slice(1), shell), shell);
      if (!/^[A-Za-z_]\w*$/.test(node.value)) return integer(node.value, shell);
      // Only Bash holds `set -u` against a bare name.
      return integer(
        (shell.dialect === 'bash' ? requiredValue : parameterValue)(node.value, shell)?.replace(/^$/, '0') ?? '0',
        shell,
      );
  }
}

function unary({ operator, operand, prefix }: Shell.ArithmeticUnary, shell: ShellState): bigint {
  const value = evaluate(operand, shell);
  const apply = UNARY[operator];
  if (apply) return apply(value);
  if (shell.dialect === 'dash') giveUp();
  const changed = store(operand, value + (operator === '++' ? 1n : -1n), shell);
  return prefix ? changed : value;
}

function binary({ operator, left, right }: Shell.ArithmeticBinary, shell: ShellState): bigint {
  if (operator === '&&') return truth(evaluate(left, shell) !== 0n && evaluate(right, shell) !== 0n);
  if (operator === '||') return truth(evaluate(left, shell) !== 0n || evaluate(right, shell) !== 0n);
  if (operator === '=') return store(left, evaluate(right, shell), shell);
  const assigns = !BINARY[operator] && operator.endsWith('=');
  const apply = BINARY[assigns ? operator.slice(0, -1) : operator] ?? giveUp();
  const [first, second] = [evaluate(left, shell), evaluate(right, shell)];
  if (second === 0n && /^[/%]/.test(operator)) shell.fail('division by zero');
  const result = BigInt.asIntN(64, apply(first, second));
  return assigns ? store(left, result, shell) : result;
}

function store(target: Shell.ArithmeticExpression, value: bigint, shell: ShellState): bigint {
  if (target.type !== 'ArithmeticWord' || !/^[A-Za-z_]\w*$/.test(target.value)) giveUp();
  shell.assign(target.value, String(value));
  return value;
}

/** The shell pastes a value in as text, so one that is not a number would change the expression itself. */
function integer(text: string, shell: ShellState): bigint {
  shell.unknowns.require(text);
  const [, sign, digits] = /^([-+]?)(0[0-7]{0,20}|[1-9]\d{0,17}|0x[\da-f]{1,15})$/i.exec(text.trim()) ?? giveUp();
  return BigInt((digits ?? '').replace(/^0(?=\d)/, '0o')) * (sign === '-' ? -1n : 1n);
}

function giveUp(): never {
  throw new Unmodelled('an arithmetic expression');
}
