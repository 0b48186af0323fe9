import type { HostFile } from '../host.ts';
import type { Program, ShellState } from '../state.ts';
import { isUnknown, unknownIn, withoutUnknowns } from '../unknowns.ts';

/** A test that makes no sense counts as false, and the script goes on. */
const MALFORMED = 2;

const INTEGER_TESTS = new Map<string, (left: bigint, right: bigint) => boolean>([
  ['-eq', (left, right) => left === right],
  ['-ne', (left, right) => left !== right],
  ['-lt', (left, right) => left < right],
  ['-le', (left, right) => left <= right],
  ['-gt', (left, right) => left > right],
  ['-ge', (left, right) => left >= right],
]);

/** For a file that exists; undefined where that does not settle it. */
const FILE_TESTS = new Map<string, (file: HostFile) => boolean | undefined>([
  ['-e', () => true],
  ['-r', () => true],
  ['-w', () => true],
  ['-f', ({ kind }) => kind === 'file'],
  ['-d', ({ kind }) => kind === 'directory'],
  ['-L', ({ isLink }) => isLink === true],
  ['-h', ({ isLink }) => isLink === true],
  ['-s', ({ text }) => (text === undefined || isUnknown(text) ? undefined : text !== '')],
  ['-x', ({ kind }) => kind === 'directory' || undefined],
  ...['-p', '-S', '-b', '-c'].map(
    (operator) => [operator, ({ kind }: HostFile) => (kind === 'other' ? undefined : false)] as const,
  ),
]);

export const bracket: Program = (args, shell) => (args.at(-1) === ']' ? test(args.slice(0, -1), shell) : MALFORMED);

/** POSIX reads up to four arguments by their number. */
export const test: Program = (args, shell) => {
  const [first = '', second = '', third = ''] = args;
  if (args.length < 2) return unaryTest('-n', first, shell) ?? MALFORMED;
  const simple =
    args.length === 2
      ? unaryTest(first, second, shell)
      : args.length === 3
        ? binaryTest(first, second, third, shell)
        : undefined;
  if (simple !== undefined) return simple;
  const unknown = unknownIn(args);
  if (unknown !== undefined) return unknown;
  for (const connective of ['-o', '-a']) {
    const at = args.indexOf(connective, 1);
    if (at === -1 || at === args.length - 1) continue;
    if (args.includes('(') || args.length > 64) return shell.unknownStatus('a test with parentheses');
    const sides = [test(args.slice(0, at), shell), test(args.slice(at + 1), shell)];
    if (sides.includes(MALFORMED)) return MALFORMED;
    const decisive = connective === '-o' ? 0 : 1;
    return sides.includes(decisive) ? decisive : (sides.find((side) => side < 0) ?? 1 - decisive);
  }
  if (first === '!') {
    const status = test(args.slice(1), shell);
    return status === MALFORMED ? status : negate(status);
  }
  return first === '(' && args.at(-1) === ')' ? test(args.slice(1, -1), shell) : MALFORMED;
};

export function negate(status: number): number {
  return status < 0 ? status : Number(status === 0);
}

/** Undefined where the operator is none. */
export function unaryTest(operator: string, operand: string, shell: ShellState): number | undefined {
  if (operator === '-z') return binaryTest(operand, '=', '', shell);
  if (operator === '-n') return binaryTest(operand, '!=', '', shell);
  const check = FILE_TESTS.get(operator);
  if (!check) return /^-[tgkuGO]$/.test(operator) ? shell.unknownStatus(`the test ${operator}`) : undefined;
  const file = shell.files.find(operand);
  const holds = file === 'absent' ? false : file && check(file);
  return holds === undefined ? (unknownIn([operand]) ?? shell.unknownStatus(`the file ${operand}`)) : Number(!holds);
}

/** Undefined where the operator is none. */
export function binaryTest(left: string, operator: string, right: string, shell: ShellState): number | undefined {
  const unknown = unknownIn([left, right]);
  if (operator === '=' || operator === '!=' || (operator === '==' && shell.dialect === 'bash')) {
    // Text that is partly known is not empty, whatever the rest is.
    const isDecided = unknown === undefined || (right === '' && withoutUnknowns(left, '') !== '');
    return isDecided ? Number((left === right) === (operator === '!=')) : unknown;
  }
  if (operator === '<' || operator === '>') return unknown ?? Number(!(operator === '<' ? left < right : left > right));
  if (['-nt', '-ot', '-ef'].includes(operator)) return shell.unknownStatus(`the test ${operator}`);
  const compare = INTEGER_TESTS.get(operator);
  if (!compare) return undefined;
  const [first, second] = [integer(left), integer(right)];
  return unknown ?? (first === undefined || second === undefined ? MALFORMED : Number(!compare(first, second)));
}

function integer(text: string): bigint | undefined {
  return /^[-+]?\d{1,18}$/.test(text.trim()) ? BigInt(text.trim()) : undefined;
}
