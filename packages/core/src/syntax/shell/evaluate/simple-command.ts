import type { Shell } from '../index.ts';
import { builtinFor, isSpecialBuiltin } from './builtins/index.ts';
import { redirect, redirected } from './redirections.ts';
import type { ShellState } from './state.ts';
import { Unmodelled } from './stops.ts';
import { hasTool, runExternal } from './tools/index.ts';
import { expandToFields, expandToText } from './words.ts';

/** What a simple command needs of the interpreter. */
export interface Caller {
  /** The status of the last substitution, which a command without a name takes as its own. */
  substitutionStatus: number;
  call(name: string, args: readonly string[], isComputed: boolean): number;
}

const NOT_FOUND = 127;

/** What does not change from one run of a command to the next. */
interface Plan {
  readonly assignments: readonly Shell.Assignment[];
  readonly appends: boolean;
  readonly isComputed: boolean;
}

const plans = new WeakMap<Shell.Command, Plan>();

export function runSimpleCommand(command: Shell.Command, shell: ShellState, caller: Caller): number {
  const { assignments, appends, isComputed } = plans.get(command) ?? planOf(command);
  // To dash, `a+=b` is the name of a command.
  if (appends && shell.dialect === 'dash') return NOT_FOUND;
  caller.substitutionStatus = 0;
  const words = expandWords(command, shell);
  const name = words[0];
  const { redirects } = command;
  if (name === undefined) {
    for (const assignment of assignments) shell.assign(assignment.name, assignedValue(assignment, shell));
    return redirected(redirects, shell, () => caller.substitutionStatus);
  }
  if (name === 'exec' && words.length === 1) {
    return redirect(redirects, shell) ? 0 : shell.fail('a file to read is missing');
  }

  const args = words.slice(1);
  const run = (): number =>
    shell.functions.get(name) ? caller.call(name, args, isComputed) : runCommand(name, args, shell);
  if (assignments.length === 0) return redirected(redirects, shell, run);
  const shadowed = assignments.map((assignment) => {
    const earlier = shell.variables.get(assignment.name);
    shell.assign(assignment.name, assignedValue(assignment, shell));
    return [assignment.name, earlier] as const;
  });
  const status = redirected(redirects, shell, run);
  if (!isSpecialBuiltin(name)) for (const [variable, earlier] of shadowed.reverse()) shell.assign(variable, earlier);
  return status;
}

function planOf(command: Shell.Command): Plan {
  const assignments = command.prefix.filter((item) => item.type === 'Assignment');
  const appends = assignments.some(({ append }) => append);
  const plan = { assignments, appends, isComputed: command.name?.text.includes('$') ?? false };
  plans.set(command, plan);
  return plan;
}

export function runCommand(name: string, args: readonly string[], shell: ShellState): number {
  // It might be a function or a builtin, and so do anything.
  shell.unknowns.require(name);
  const builtin = builtinFor(name, shell.dialect);
  if (builtin) return builtin(args, shell);
  return hasCommand(name, shell) === false ? NOT_FOUND : runExternal(name, args, shell);
}

export function hasCommand(name: string, shell: ShellState): boolean | undefined {
  if (builtinFor(name, shell.dialect) || hasTool(name)) return true;
  return name === '' || name === 'source' ? false : shell.host.hasCommand(name);
}

function expandWords({ name, args }: Shell.Command, shell: ShellState): string[] {
  if (!name) return [];
  const words = expandToFields(name, shell, false);
  const countMatters = words[0] === 'set' || shell.functions.get(words[0] ?? '') !== undefined;
  for (const arg of args) {
    if (arg.type === 'Assignment') words.push(`${arg.name}=${assignedValue(arg, shell)}`);
    else for (const field of expandToFields(arg, shell, countMatters)) words.push(field);
  }
  return words;
}

function assignedValue({ name, value, index, append }: Shell.Assignment, shell: ShellState): string {
  if (index || value.type === 'ArrayValue') throw new Unmodelled('an array');
  const text = (append ? (shell.variables.get(name) ?? '') : '') + expandToText(value, shell);
  if (append) shell.budget.allocate(text.length);
  return text;
}
