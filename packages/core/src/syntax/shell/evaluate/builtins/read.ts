import { separatorsOf } from '../fields.ts';
import type { Program } from '../state.ts';
import { Unmodelled } from '../stops.ts';

interface Character {
  readonly text: string;
  readonly kind: 'blank' | 'separator' | 'plain';
}

export const read: Program = (args, shell) => {
  const isRaw = args[0] === '-r';
  const names = isRaw ? args.slice(1) : args;
  if (names.length === 0 || names.some((name) => !/^[A-Za-z_]\w*$/.test(name))) {
    throw new Unmodelled('this use of read');
  }
  const { input } = shell;
  let line = input.readLine();
  for (let last = line; !isRaw && last.replace(/\\\\/g, '').endsWith('\\\n');) line += last = input.readLine();
  shell.unknowns.require(line);
  shell.budget.match(line.length);
  shell.changes += Number(line !== '');

  const separators = separatorsOf(shell);
  const written = line.match(isRaw ? /./gs : /\\?./gs) ?? [];
  const isComplete = written.at(-1) === '\n';
  const characters = written
    .filter((text) => !text.endsWith('\n'))
    .map((text): Character => {
      if (text.length > 1 || !separators.includes(text)) return { text: text.slice(-1), kind: 'plain' };
      return { text, kind: ' \t'.includes(text) ? 'blank' : 'separator' };
    });
  splitInto(names.length, characters).forEach((value, index) => {
    shell.assign(names[index] ?? '', value);
  });
  return Number(!isComplete);
};

/** The last value takes the rest of the line. */
function splitInto(count: number, characters: readonly Character[]): string[] {
  const end = characters.findLastIndex(({ kind }) => kind !== 'blank') + 1;
  let at = 0;
  const skip = (kind: Character['kind']): void => {
    while (at < end && characters[at]?.kind === kind) at++;
  };
  skip('blank');
  return Array.from({ length: count }, (_, index) => {
    const start = at;
    skip('plain');
    const fieldEnd = at;
    skip('blank');
    if (characters[at]?.kind === 'separator') at++;
    skip('blank');
    const taken = characters.slice(start, index === count - 1 && at < end ? end : fieldEnd);
    return taken.map(({ text }) => text).join('');
  });
}
