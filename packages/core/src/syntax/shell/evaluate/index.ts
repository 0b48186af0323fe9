import type { Shell } from '../index.ts';
import { MAX_STEPS } from './budget.ts';
import type { Host } from './host.ts';
import { Interpreter } from './interpreter.ts';
import type { Observer, ShellState } from './state.ts';
import { EndlessLoop, OutOfBudget, ShellExit, Unmodelled } from './stops.ts';

export type { CommandResult, Dialect, Host, HostFile } from './host.ts';
export type { Observer, ShellState } from './state.ts';
export { Stop, Unmodelled } from './stops.ts';
export { withoutUnknowns, type Origin } from './unknowns.ts';

export type Ending =
  /** `status` is negative where it is unknown. `error` is set where the shell itself gave up. */
  | { readonly kind: 'exit' | 'end-of-script'; readonly status: number; readonly error?: string }
  /** `what` is a noun phrase. */
  | { readonly kind: 'unmodelled'; readonly what: string }
  /** Not `certain` where it only outlasted the budget. */
  | { readonly kind: 'endless'; readonly certain: boolean; readonly what: string }
  | { readonly kind: 'too-large'; readonly what: string };

export interface Evaluation {
  readonly ending: Ending;
  /** The place in the script that the ending is about. */
  readonly offset: number;
  /** What the script said in the block that it ended in. */
  readonly lastWords: readonly string[];
  readonly shell: ShellState;
}

/** Interprets a script against a model of a host. Nothing is run, read or written. */
export function evaluate(
  script: Shell.ParsedScript,
  args: readonly string[],
  host: Host,
  observer: Observer = {},
): Evaluation {
  const interpreter = new Interpreter(host, observer, args);
  const { shell } = interpreter;
  let result: Pick<Evaluation, 'ending'> & { readonly offset?: number };
  try {
    const status = interpreter.runScript(script);
    result = { ending: { kind: shell.jump ? 'exit' : 'end-of-script', status } };
  } catch (stop) {
    result = explain(stop, interpreter);
  }
  const lastWords = shell.said.slice(interpreter.saidBeforeBlock);
  return { ending: result.ending, offset: result.offset ?? shell.offset, lastWords, shell };
}

function explain(stop: unknown, { openLoops }: Interpreter): { ending: Ending; offset?: number } {
  if (stop instanceof ShellExit) return { ending: { kind: 'exit', status: stop.status, error: stop.error } };
  if (stop instanceof Unmodelled) return { ending: { kind: 'unmodelled', what: stop.message }, offset: stop.offset };
  if (stop instanceof EndlessLoop) {
    const what = 'this loop never ends: a round of it changes nothing';
    return { ending: { kind: 'endless', certain: true, what }, offset: openLoops.at(-1)?.offset };
  }
  // A long pattern or a deep expression can use up the stack before any budget.
  if (stop instanceof RangeError) return { ending: { kind: 'too-large', what: 'this is nested too deeply' } };
  if (!(stop instanceof OutOfBudget)) throw stop;

  if (stop.resource === 'depth') {
    return { ending: { kind: 'endless', certain: false, what: 'these calls recurse with no end in sight' } };
  }
  const [busiest] = openLoops.toSorted((left, right) => right.rounds - left.rounds);
  if (busiest && (stop.resource === 'steps' || busiest.rounds > 100)) {
    const what = `this loop does not end within ${busiest.rounds} rounds`;
    return { ending: { kind: 'endless', certain: false, what }, offset: busiest.offset };
  }
  const what = {
    steps: `the script takes more than ${MAX_STEPS} steps`,
    memory: 'the script builds more text than can be followed',
    matching: 'this pattern takes too long to match',
  }[stop.resource];
  return { ending: { kind: 'too-large', what } };
}
