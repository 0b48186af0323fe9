import type { Budget } from '../budget.ts';
import type { Matcher } from '../patterns/matcher.ts';
import { compileRegex } from '../patterns/regex.ts';
import type { Program } from '../state.ts';
import { giveUp, linesOf, readInput, readInvocation } from './invocation.ts';

export const grep: Program = (args, shell) => {
  const { flags, values, operands } = readInvocation(args, 'EFPivqoschxe:m:');
  const sources = values.get('e') ?? [operands[0] ?? giveUp()];
  const paths = flags.has('e') ? operands : operands.slice(1);
  if (paths.length > 1 && !flags.has('h') && !flags.has('q')) giveUp();
  const syntax = flags.has('E') ? 'extended' : flags.has('P') ? 'perl' : flags.has('F') ? 'fixed' : 'basic';
  const matchers = sources
    .flatMap((source) => source.split('\n'))
    .map((source) => compileRegex(source, { syntax, ignoreCase: flags.has('i') }));
  const [only = giveUp(), ...others] = matchers;
  if (flags.has('o') && (others.length > 0 || flags.has('v') || flags.has('x'))) giveUp();

  const { text, isMissing } = readInput(paths, shell);
  const matches = (line: string): boolean =>
    matchers.some((matcher) =>
      flags.has('x') ? matcher.matchesWhole(line, shell.budget) : matcher.find(line, shell.budget),
    );
  const selected = linesOf(text)
    .filter((line) => matches(line) !== flags.has('v'))
    .slice(0, Number(values.get('m')?.at(-1) ?? Infinity));
  if (flags.has('q') && selected.length > 0) return 0;
  const shown = flags.has('o') ? selected.flatMap((line) => matchedParts(line, only, shell.budget)) : selected;
  if (!flags.has('q')) for (const line of flags.has('c') ? [selected.length] : shown) shell.write(`${line}\n`);
  return isMissing ? 2 : Number(selected.length === 0);
};

function matchedParts(line: string, matcher: Matcher, budget: Budget): string[] {
  const parts: string[] = [];
  for (let match = matcher.find(line, budget); match;) {
    const { start, end } = match;
    if (end > start) parts.push(line.slice(start, end));
    match = matcher.find(line, budget, end > start ? end : end + 1);
  }
  return parts;
}
