import { formatEscapes } from '../builtins/print.ts';
import { textCache } from '../patterns/cache.ts';
import { classMembers } from '../patterns/tree.ts';
import type { Program } from '../state.ts';
import { giveUp, readInput, readInvocation } from './invocation.ts';

const MAX_SET = 256;
const cached = textCache<string>();

export const tr: Program = (args, shell) => {
  const { flags, operands } = readInvocation(args, 'cds');
  const [from = giveUp(), to, extra] = operands.map((set) => cached(set, () => membersOf(set)));
  const translates = !flags.has('d') && to !== undefined;
  const needsTwo = flags.has('d') === flags.has('s');
  if (extra !== undefined || to === '' || (to === undefined ? needsTwo : flags.has('d') && !needsTwo)) giveUp();
  if (translates && flags.has('c') && to.length > 1) giveUp();

  const isChosen = (character: string): boolean => from.includes(character) !== flags.has('c');
  const squeezes = (character: string): boolean => flags.has('s') && (to?.includes(character) ?? isChosen(character));
  let output = '';
  let last = '';
  for (const character of readInput([], shell).text) {
    if (flags.has('d') && isChosen(character)) continue;
    const result = translates && isChosen(character) ? (to[from.lastIndexOf(character)] ?? to.slice(-1)) : character;
    if (result !== last || !squeezes(result)) output += result;
    last = result;
  }
  shell.write(output);
  return 0;
};

function membersOf(set: string): string {
  if (set.length > MAX_SET || /\[.\*|\[=|[^\0-~]/.test(set)) giveUp();
  return formatEscapes(set).replace(/\[:(\w+):\]|(.)-(.)/gs, (_, name?: string, low?: string, high?: string) => {
    if (name !== undefined) return classMembers(name) ?? giveUp();
    const [first = 0, last = 0] = [low?.charCodeAt(0), high?.charCodeAt(0)];
    if (last < first) giveUp();
    return Array.from({ length: last - first + 1 }, (__, index) => String.fromCharCode(first + index)).join('');
  });
}
