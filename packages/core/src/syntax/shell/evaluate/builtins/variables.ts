import type { Program, ShellState } from '../state.ts';
import { Unmodelled } from '../stops.ts';
import { countFrom } from './control.ts';

const OPTION_LETTERS = new Map([
  ['errexit', 'e'],
  ['nounset', 'u'],
  ['noglob', 'f'],
  ['xtrace', 'x'],
  ['verbose', 'v'],
  ['allexport', 'a'],
  ['pipefail', 'P'],
]);

export function declareVariables(kind: 'export' | 'readonly' | 'local'): Program {
  return (args, shell) => {
    const call = shell.calls.at(-1);
    if (kind === 'local' && !call) return shell.dialect === 'dash' ? shell.fail('local is outside a function') : 1;
    for (const arg of args) {
      const [, name, value] = /^([A-Za-z_]\w*)(?:=(.*))?$/s.exec(arg) ?? [];
      if (name === undefined) throw new Unmodelled(`this use of ${kind}`);
      if (kind === 'local' && call && !call.shadowed.has(name)) {
        call.shadowed.set(name, shell.variables.get(name));
        // Under dash a local starts with the outer value.
        if (shell.dialect === 'bash') shell.assign(name, undefined);
      }
      if (value !== undefined) shell.assign(name, value);
      if (kind === 'readonly') shell.readOnly.set(name, true);
    }
    return 0;
  };
}

export const unset: Program = (args, shell) => {
  shell.unknowns.require(...args);
  for (const name of args.filter((arg) => !arg.startsWith('-'))) {
    if (args[0] === '-f') shell.functions.set(name, undefined);
    else shell.assign(name, undefined);
  }
  return 0;
};

export const shift: Program = ([written = '1'], shell) => {
  const count = countFrom(written, shell);
  const { args } = shell.context;
  if (count > args.length) return shell.dialect === 'dash' ? shell.fail('there are too few arguments to shift') : 1;
  shell.changes += count;
  shell.context.args = args.slice(count);
  return 0;
};

export const set: Program = (args, shell) => {
  const rest = [...args];
  while (/^[-+][A-Za-z]+$/.test(rest[0] ?? '')) {
    const [sign, ...letters] = (rest.shift() ?? '').split('');
    for (const letter of letters) {
      if (letter === 'P') throw new Unmodelled('this option of set');
      setOption(letter === 'o' ? OPTION_LETTERS.get(rest.shift() ?? '') : letter, sign === '-', shell);
    }
  }
  if (rest.length === 0) return 0;
  shell.changes++;
  shell.context.args = rest[0] === '--' ? rest.slice(1) : rest;
  return 0;
};

function setOption(letter: string | undefined, isOn: boolean, shell: ShellState): void {
  if (letter === undefined || ![...OPTION_LETTERS.values()].includes(letter)) {
    throw new Unmodelled('this option of set');
  }
  // Only recent releases of dash have it, and the others stop here.
  if (letter === 'P' && shell.dialect === 'dash') throw new Unmodelled('whether dash has pipefail');
  if (shell.hasOption(letter) !== isOn) shell.changes++;
  shell.context.options = shell.context.options.replace(letter, '') + (isOn ? letter : '');
}
