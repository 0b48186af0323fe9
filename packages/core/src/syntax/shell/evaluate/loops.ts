import type { Shell } from '../index.ts';
import type { ShellState } from './state.ts';
import { EndlessLoop, Unmodelled } from './stops.ts';
import { expandToFields } from './words.ts';

/** What loops need of the interpreter. */
export interface LoopRunner {
  /** The loops being run, outermost first. A run that is cut short leaves them here. */
  readonly openLoops: OpenLoop[];
  list(list: Shell.CompoundList): number;
  holds(condition: Shell.CompoundList): boolean;
}

export interface OpenLoop {
  readonly offset: number;
  rounds: number;
}

/** A loop that has looked at the host's files this often is taken to be waiting for something. */
const MAX_POLLS = 500;

export function runFor({ name, wordlist, body }: Shell.For, shell: ShellState, runner: LoopRunner): number {
  const values = wordlist?.flatMap((word) => expandToFields(word, shell, true)) ?? shell.context.args;
  let status = 0;
  repeat(shell, runner, ({ rounds }) => {
    if (rounds >= values.length) return false;
    shell.assign(name.value, values[rounds]);
    status = runner.list(body);
    return true;
  });
  return status;
}

export function runWhile({ kind, clause, body }: Shell.While, shell: ShellState, runner: LoopRunner): number {
  let status = 0;
  let idleRounds = 0;
  repeat(shell, runner, ({ offset, rounds }) => {
    const [changes, reads, statusBefore] = [shell.changes, shell.files.reads, shell.status];
    const holds = runner.holds(clause);
    if (shell.jump) {
      status = shell.status;
      return true;
    }
    if (holds !== (kind === 'while')) return false;
    status = runner.list(body);
    idleRounds = shell.changes === changes && status === statusBefore ? idleRounds + 1 : 0;
    if (idleRounds < 2 && rounds < MAX_POLLS) return true;
    if (shell.files.reads > reads) throw new Unmodelled('a change on the host that this loop waits for', offset);
    if (idleRounds > 2) throw new EndlessLoop();
    return true;
  });
  return status;
}

/** Runs rounds until one returns false, or a jump leaves the loop. */
function repeat(shell: ShellState, { openLoops }: LoopRunner, round: (loop: OpenLoop) => boolean): void {
  const loop = { offset: shell.offset, rounds: 0 };
  openLoops.push(loop);
  shell.loopDepth++;
  while (round(loop) && goesOn(shell)) {
    loop.rounds++;
    shell.budget.step();
  }
  shell.loopDepth--;
  openLoops.pop();
}

function goesOn(shell: ShellState): boolean {
  const { jump } = shell;
  if (!jump) return true;
  if (jump.kind === 'return') return false;
  shell.jump = jump.loops > 1 ? { ...jump, loops: jump.loops - 1 } : undefined;
  return jump.loops === 1 && jump.kind === 'continue';
}
