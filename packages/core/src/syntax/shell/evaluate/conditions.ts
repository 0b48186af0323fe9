import type { Shell } from '../index.ts';
import { binaryTest, negate, unaryTest } from './builtins/test.ts';
import { matchesGlob } from './patterns/glob.ts';
import type { ShellState } from './state.ts';
import { Unmodelled } from './stops.ts';
import { unknownIn } from './unknowns.ts';
import { expandToGlob, expandToText } from './words.ts';

/** The status of matching a text against a pattern of `case` or `[[`. */
export function matchPattern(text: string, pattern: Shell.Word, shell: ShellState): number {
  const glob = expandToGlob(pattern, shell);
  if (glob === '*') return 0;
  return unknownIn([text, glob]) ?? Number(!matchesGlob(text, glob, shell.budget));
}

/** The status of Bash's `[[ ... ]]`. */
export function testExpression(node: Shell.TestExpression, shell: ShellState): number {
  switch (node.type) {
    case 'TestGroup':
      return testExpression(node.expression, shell);
    case 'TestNot':
      return node.negations.reduce(negate, testExpression(node.operand, shell));
    case 'TestLogical': {
      const holds = (operand: Shell.TestExpression): boolean => shell.succeeded(testExpression(operand, shell));
      return Number(!(node.operator === '&&' ? node.operands.every(holds) : node.operands.some(holds)));
    }
    case 'TestUnary':
      return unaryTest(node.operator, expandToText(node.operand, shell), shell) ?? giveUp(node.operator);
    case 'TestBinary': {
      const left = expandToText(node.left, shell);
      if (node.operator === '==' || node.operator === '=') return matchPattern(left, node.right, shell);
      if (node.operator === '!=') return negate(matchPattern(left, node.right, shell));
      if (node.operator === '=~') return shell.unknownStatus('=~ in [[ ]]');
      const status = binaryTest(left, node.operator, expandToText(node.right, shell), shell);
      // Here an operand that is not a number is read as arithmetic.
      return status === undefined || status > 1 ? giveUp(node.operator) : status;
    }
  }
}

function giveUp(operator: string): never {
  throw new Unmodelled(`${operator} in [[ ]]`);
}
