import type { Program, ShellState } from '../state.ts';
import { filterLines, giveUp, readInput, readInvocation } from './invocation.ts';

const LONG_SORT_FLAGS = new Map([
  ['--ignore-case', '-f'],
  ['--numeric-sort', '-n'],
  ['--reverse', '-r'],
  ['--unique', '-u'],
]);

export const cat: Program = (args, shell) => {
  const { operands } = readInvocation(args, '');
  // Passing text on needs no knowledge of it.
  const { text, isMissing } =
    operands.length === 0 ? { text: shell.input.readAll(), isMissing: false } : readInput(operands, shell);
  shell.write(text);
  return Number(isMissing);
};

export const tee: Program = (args, shell) => {
  const { flags, operands } = readInvocation(args, 'a');
  const text = shell.input.readAll();
  for (const path of operands) shell.files.set(path, { kind: 'file', text: flags.has('a') ? undefined : text });
  shell.write(text);
  return 0;
};

export const cut: Program = (args, shell) => {
  const { flags, values, operands } = readInvocation(args, 'c:d:f:s');
  const delimiter = values.get('d')?.at(-1) ?? '\t';
  if (delimiter.length !== 1 || flags.has('c') === flags.has('f')) giveUp();
  const ranges = ((values.get('c') ?? values.get('f'))?.at(-1) ?? '').split(',', 64).map((range) => {
    const [, low, dash, high] = /^(?=.*\d)([1-9]\d*)?(?:(-)([1-9]\d*)?)?$/.exec(range) ?? giveUp();
    return { low: Number(low ?? 1), high: Number(dash ? (high ?? Infinity) : low) };
  });
  const isWanted = (_: string, index: number): boolean =>
    ranges.some(({ low, high }) => index + 1 >= low && index < high);
  return filterLines(operands, shell, (lines) =>
    lines.flatMap((line) => {
      if (flags.has('c')) return line.split('').filter(isWanted).join('');
      if (!line.includes(delimiter)) return flags.has('s') ? [] : line;
      return line.split(delimiter).filter(isWanted).join(delimiter);
    }),
  );
};

/** In the C locale. */
export const sort: Program = (args, shell) => {
  const { flags, operands } = readInvocation(
    args.map((arg) => LONG_SORT_FLAGS.get(arg) ?? arg),
    'fnru',
  );
  const keyOf = (line: string): string | number =>
    flags.has('n') ? Number(/^\s*-?\d+(?:\.\d+)?/.exec(line)?.[0] ?? 0) : flags.has('f') ? line.toUpperCase() : line;
  const order = <Key>(left: Key, right: Key): number => (left < right ? -1 : left > right ? 1 : 0);
  const compare = (left: string, right: string): number => {
    shell.budget.match(1);
    return (order(keyOf(left), keyOf(right)) || (flags.has('u') ? 0 : order(left, right))) * (flags.has('r') ? -1 : 1);
  };
  const sorted = (lines: string[]): string[] =>
    lines
      .sort(compare)
      .filter((line, index) => index === 0 || !flags.has('u') || compare(lines[index - 1] ?? '', line));
  return filterLines(operands, shell, sorted) * 2;
};

export const uniq: Program = (args, shell) => {
  const { operands } = readInvocation(args, '');
  if (operands.length > 1) giveUp();
  return filterLines(operands, shell, (lines) => lines.filter((line, index) => line !== lines[index - 1]));
};

export const head: Program = (args, shell) => takeLines(args, shell, (lines, count) => lines.slice(0, count));

export const tail: Program = (args, shell) =>
  takeLines(args, shell, (lines, count) => lines.slice(Math.max(0, lines.length - count)));

export const wc: Program = (args, shell) => {
  const counted = args.length !== 1 ? giveUp() : args[0] === '-l' ? /\n/g : args[0] === '-w' ? /\S+/g : giveUp();
  shell.write(`${readInput([], shell).text.match(counted)?.length ?? 0}\n`);
  return 0;
};

function takeLines(
  args: readonly string[],
  shell: ShellState,
  take: (lines: string[], count: number) => string[],
): number {
  const { values, operands } = readInvocation(
    args.map((arg, index) => (index === 0 ? arg.replace(/^-(?=\d)/, '-n') : arg)),
    'n:',
  );
  const count = values.get('n')?.at(-1) ?? '10';
  if (operands.length > 1 || !/^\d+$/.test(count)) giveUp();
  const { text, isMissing } = readInput(operands, shell);
  shell.write(take(text.match(/[^\n]*\n|[^\n]+/g) ?? [], Number(count)).join(''));
  return Number(isMissing);
}
