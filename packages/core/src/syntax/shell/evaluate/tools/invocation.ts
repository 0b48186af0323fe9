import type { ShellState } from '../state.ts';
import { Unmodelled } from '../stops.ts';

export interface Invocation {
  readonly flags: ReadonlySet<string>;
  /** The values of each flag that takes one, in order. */
  readonly values: ReadonlyMap<string, readonly string[]>;
  readonly operands: readonly string[];
}

/** Reads GNU-style arguments against an option string as `getopts` takes it. Any other flag is not modelled. */
export function readInvocation(args: readonly string[], specification: string): Invocation {
  const flags = new Set<string>();
  const values = new Map<string, string[]>();
  const operands: string[] = [];
  const pending = args.toReversed();
  for (let arg = pending.pop(); arg !== undefined; arg = pending.pop()) {
    if (arg === '--') return { flags, values, operands: [...operands, ...pending.reverse()] };
    if (!/^-./.test(arg)) {
      operands.push(arg);
      continue;
    }
    for (let at = 1; at < arg.length; at++) {
      const letter = arg.charAt(at);
      if (letter === ':' || !specification.includes(letter)) giveUp();
      flags.add(letter);
      if (!specification.includes(`${letter}:`)) continue;
      values.set(letter, [...(values.get(letter) ?? []), arg.slice(at + 1) || (pending.pop() ?? giveUp())]);
      break;
    }
  }
  return { flags, values, operands };
}

/** The text of the files, or of the standard input where there are none. */
export function readInput(
  paths: readonly string[],
  shell: ShellState,
): { readonly text: string; readonly isMissing: boolean } {
  const texts = (paths.length === 0 ? ['-'] : paths).map((path) => {
    if (path === '-') return shell.input.readAll();
    const file = shell.files.find(path);
    if (file === 'absent') return undefined;
    if (file?.text === undefined) throw new Unmodelled(`the file ${path}`, shell.offset);
    return file.text;
  });
  shell.budget.allocate(texts.reduce((sum, text) => sum + (text?.length ?? 0), 0));
  const text = texts.join('');
  shell.unknowns.require(text);
  return { text, isMissing: texts.includes(undefined) };
}

export function linesOf(text: string): string[] {
  return text === '' ? [] : (text.endsWith('\n') ? text.slice(0, -1) : text).split('\n');
}

/** Runs a tool that turns lines into lines. */
export function filterLines(
  paths: readonly string[],
  shell: ShellState,
  change: (lines: string[]) => readonly string[],
): number {
  const { text, isMissing } = readInput(paths, shell);
  for (const line of change(linesOf(text))) shell.write(`${line}\n`);
  return Number(isMissing);
}

/** The caller names the tool. */
export function giveUp(): never {
  throw new Unmodelled('');
}
