import type { Budget } from '../budget.ts';
import { textCache } from '../patterns/cache.ts';
import { groupText } from '../patterns/matcher.ts';
import type { Program } from '../state.ts';
import { giveUp, linesOf, readInput, readInvocation } from './invocation.ts';
import { parseSedScript, type SedAction, type SedCommand } from './sed-script.ts';

const cached = textCache<readonly SedCommand[]>();

export const sed: Program = (args, shell) => {
  const { flags, values, operands } = readInvocation(args, 'nrEe:');
  const script = values.get('e')?.join('\n') ?? operands[0] ?? giveUp();
  const syntax = flags.has('r') || flags.has('E') ? 'extended' : 'basic';
  const commands = cached(`${syntax} ${script}`, () => parseSedScript(script, syntax));
  const { text, isMissing } = readInput(flags.has('e') ? operands : operands.slice(1), shell);
  const lines = linesOf(text);
  const output: string[] = [];
  let endsBare = false;
  for (const [index, line] of lines.entries()) {
    const isLast = index === lines.length - 1;
    const { printed, quits } = editLine(line, index + 1, isLast, commands, flags.has('n'), shell.budget);
    output.push(...printed);
    // A last line without a line break is printed without one, except by `q`.
    endsBare = isLast && printed.length > 0 && !text.endsWith('\n') && !quits;
    if (quits) break;
  }
  if (output.length > 0) shell.write(output.join('\n') + (endsBare ? '' : '\n'));
  return isMissing ? 2 : 0;
};

function editLine(
  line: string,
  number: number,
  isLast: boolean,
  commands: readonly SedCommand[],
  isQuiet: boolean,
  budget: Budget,
): { readonly printed: readonly string[]; readonly quits: boolean } {
  const printed: string[] = [];
  let space = line;
  let quits = false;
  for (const { address, isNegated, action } of commands) {
    budget.match(1);
    const applies =
      typeof address === 'object'
        ? address.find(space, budget) !== undefined
        : address === undefined || address === number || (address === '$' && isLast);
    if (applies === isNegated) continue;
    if (action.kind === 'd') return { printed, quits };
    quits = action.kind === 'q';
    if (quits) break;
    const changed = action.kind === 's' ? substitute(space, action, budget) : space;
    space = changed ?? space;
    budget.allocate(space.length);
    if (changed !== undefined && (action.kind !== 's' || action.prints)) printed.push(space);
  }
  return { printed: isQuiet ? printed : [...printed, space], quits };
}

/** Undefined where nothing matches. */
function substitute(text: string, action: Extract<SedAction, { kind: 's' }>, budget: Budget): string | undefined {
  let result = '';
  let done = -1;
  for (let match = action.matcher.find(text, budget); match;) {
    const found = match;
    // An empty match right after another does not count.
    if (found.end > done) {
      const pieces = action.replacement.map((piece) =>
        typeof piece === 'number' ? groupText(text, found, piece) : piece,
      );
      budget.allocate(pieces.reduce((sum, piece) => sum + piece.length + 1, 0));
      result += text.slice(Math.max(done, 0), found.start) + pieces.join('');
      done = found.end;
    }
    const from = found.end > found.start ? found.end : found.end + 1;
    match = action.isGlobal ? action.matcher.find(text, budget, from) : undefined;
  }
  return done === -1 ? undefined : result + text.slice(done);
}
