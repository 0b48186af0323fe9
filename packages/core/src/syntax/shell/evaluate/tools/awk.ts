import { compileRegex } from '../patterns/regex.ts';
import type { Program } from '../state.ts';
import { filterLines, giveUp, readInvocation } from './invocation.ts';

const DROP_DUPLICATES = /^! ?\w+\[\$0\]\+\+$/;
const PRINT_FIELD = /^(?:\/((?:[^/\\]|\\.)+)\/ ?)?\{ ?print(?: \$(\d+|NF))? ?(; ?exit ?)?;? ?\}$/;
const MAX_PROGRAM = 200;

/** Two one-line programs: dropping repeated lines, and printing a field of the lines that match. */
export const awk: Program = (args, shell) => {
  const { values, operands } = readInvocation(args, 'F:');
  const [written = giveUp(), ...paths] = operands;
  const separator = values.get('F')?.at(-1) ?? ' ';
  const program = written.trim();
  if (separator.length !== 1 || program.length > MAX_PROGRAM) giveUp();
  if (DROP_DUPLICATES.test(program)) return filterLines(paths, shell, (lines) => [...new Set(lines)]) * 2;

  const [, source, field = '0', exits] = PRINT_FIELD.exec(program) ?? giveUp();
  const matcher = source === undefined ? undefined : compileRegex(source, { syntax: 'extended', controlEscapes: true });
  const pick = (line: string): string => {
    const fields = separator === ' ' ? (line.match(/[^ \t]+/g) ?? []) : line.split(separator);
    const number = field === 'NF' ? fields.length : Number(field);
    return number === 0 ? line : (fields[number - 1] ?? '');
  };
  const print = (lines: string[]): string[] =>
    lines
      .filter((line) => !matcher || matcher.find(line, shell.budget))
      .slice(0, exits ? 1 : undefined)
      .map(pick);
  return filterLines(paths, shell, print) * 2;
};
