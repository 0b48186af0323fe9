import type { Dialect } from '../host.ts';
import type { Program } from '../state.ts';
import { Unmodelled } from '../stops.ts';
import { exec, exit, leaveLoop, returnFrom, source } from './control.ts';
import { cd, command, declare, type } from './commands.ts';
import { getopts } from './getopts.ts';
import { echo, printf } from './print.ts';
import { read } from './read.ts';
import { bracket, test } from './test.ts';
import { declareVariables, set, shift, unset } from './variables.ts';

const succeed: Program = () => 0;

/** A builtin can change the shell itself, so one that is not modelled ends the run. */
function unmodelled(name: string): [string, Program] {
  return [
    name,
    () => {
      throw new Unmodelled(`the builtin "${name}"`);
    },
  ];
}

/** Assignments in front of these outlast them. */
const SPECIAL = new Map<string, Program>([
  [':', succeed],
  ['.', source],
  ['break', leaveLoop('break')],
  ['continue', leaveLoop('continue')],
  ['eval', (args, shell) => shell.runner.runText(args.join(' '))],
  ['exec', exec],
  ['exit', exit],
  ['export', declareVariables('export')],
  ['readonly', declareVariables('readonly')],
  ['return', returnFrom],
  ['set', set],
  ['shift', shift],
  // A handler runs only once the script has ended or been signalled.
  ['trap', succeed],
  ['unset', unset],
]);

const REGULAR = new Map<string, Program>([
  ['[', bracket],
  ['cd', cd],
  ['command', command],
  ['echo', echo],
  ['false', () => 1],
  ['getopts', getopts],
  ['local', declareVariables('local')],
  ['printf', printf],
  ['read', read],
  ['test', test],
  ['true', succeed],
  ['type', type],
  ['umask', succeed],
  unmodelled('alias'),
]);

const BASH_ONLY = new Map<string, Program>([
  ['source', source],
  ['declare', declare],
  ['typeset', declare],
  ...['builtin', 'let', 'mapfile', 'popd', 'pushd', 'readarray', 'shopt'].map(unmodelled),
]);

export function builtinFor(name: string, dialect: Dialect): Program | undefined {
  return REGULAR.get(name) ?? SPECIAL.get(name) ?? (dialect === 'bash' ? BASH_ONLY.get(name) : undefined);
}

export function isSpecialBuiltin(name: string): boolean {
  return SPECIAL.has(name);
}
