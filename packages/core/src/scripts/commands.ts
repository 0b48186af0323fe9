import { groupBy } from '../collections.ts';
import { basename } from '../workspace/paths.ts';
import { perScript, type Script } from './model.ts';
import { outlineOf, type Assignment, type Call, type ShellFunction, type Word } from './outline.ts';

/** A call, seen through `sudo` and its like. */
export interface Invocation {
  /** Without its folder. */
  readonly program: string;
  readonly name: Word;
  readonly args: readonly Word[];
}

const WRAPPERS = new Set(['sudo', 'env', 'exec', 'nohup', 'timeout']);
/** What stands between a wrapper and its command: options, settings and durations. */
const WRAPPER_ARGUMENT = /^(?:-|\w+=|\d)/;
const VARIABLE = /\$(?:([A-Za-z_]\w*)|\{([A-Za-z_]\w*)(?::?-([^{}]*)|\[@\])?\})/g;
const MAX_EXPANSIONS = 30;

export function invocationOf(call: Call): Invocation {
  const words = [call.name, ...call.args];
  const at = WRAPPERS.has(call.name.value)
    ? words.findIndex(({ value }) => !WRAPPERS.has(value) && !WRAPPER_ARGUMENT.test(value))
    : 0;
  const [name = call.name, ...args] = words.slice(Math.max(0, at));
  return { program: basename(name.value), name, args };
}

const assignmentsByName = perScript((script) => groupBy(outlineOf(script).assignments, ({ name }) => name));

/**
 * `text` with its variables filled in as they are at `at`, in a run that takes no optional branch.
 * Those with no such value stay as written, or give their default.
 */
export function expand(script: Script, text: string, at: Call | Assignment): string {
  let budget = MAX_EXPANSIONS;
  const fill = (written: string, user: Call | Assignment): string =>
    written.replace(VARIABLE, (whole, plain?: string, braced?: string, fallback?: string) => {
      const assignment = budget-- > 0 ? assignmentFor(script, plain ?? braced ?? '', user) : undefined;
      return assignment
        ? fill(assignment.value.value, assignment)
        : fallback === undefined
          ? whole
          : fill(fallback, user);
    });
  return fill(text, at);
}

function assignmentFor(script: Script, name: string, user: Call | Assignment): Assignment | undefined {
  const all = assignmentsByName(script).get(name) ?? [];
  const precedes = ({ owner, span, conditions }: Assignment): boolean =>
    owner === user.owner && span.end <= user.span.start && conditions.every((each) => user.conditions.includes(each));
  const isGlobal = ({ owner, conditions }: Assignment): boolean => !owner && conditions.length === 0;
  return all.findLast(precedes) ?? (user.owner ? all.findLast(isGlobal) : undefined);
}

/** `seeds`, and the functions that reach one of them through calls that pass `counts`. */
export function withCallers(
  script: Script,
  seeds: Iterable<ShellFunction>,
  counts: (call: Call) => boolean = () => true,
): Set<ShellFunction> {
  const found = new Set(seeds);
  for (const { name } of found) {
    for (const call of callsByName(script).get(name.value) ?? []) if (call.owner && counts(call)) found.add(call.owner);
  }
  return found;
}

export const callsByName = perScript((script) => groupBy(outlineOf(script).calls, ({ name }) => name.value));

export function lineOf({ name, args }: Call): string {
  return [name, ...args].map(({ value }) => value).join(' ');
}

/** A function's commands, assignments and case patterns, one a line, without quotes or comments. */
export function codeOf({ calls, assignments, casePatterns }: ShellFunction): string {
  const lines = [
    ...calls.map((call) => ({ span: call.span, value: lineOf(call) })),
    ...assignments.map(({ span, name, value }) => ({ span, value: `${name}=${value.value}` })),
    ...casePatterns,
  ];
  return lines
    .sort((a, b) => a.span.start - b.span.start)
    .map(({ value }) => `${value}\n`)
    .join('');
}
