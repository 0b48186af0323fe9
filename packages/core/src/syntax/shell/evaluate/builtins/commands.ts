import type { Program, ShellState } from '../state.ts';
import { Unmodelled } from '../stops.ts';
import { unknownIn } from '../unknowns.ts';

export const command: Program = (args, shell) => {
  const [flag = '', name = ''] = args;
  if (flag === '-v') return lookUp(name, shell, name);
  if (flag === '-V') return type([name], shell);
  const words = flag === '-p' || flag === '--' ? args.slice(1) : args;
  return words.length === 0 ? 0 : shell.runner.runCommand(words);
};

export const type: Program = (args, shell) => {
  const [first = '', second] = args;
  if (first === '-t' && second !== undefined && shell.dialect === 'bash') return lookUp(second, shell, 'function');
  if (args.length !== 1) return shell.unknownResult(shell.unknownStatus('this use of type'));
  const status = lookUp(first, shell, `${first} is a ${shell.dialect === 'dash' ? 'shell ' : ''}function`);
  if (status > 0 && shell.dialect === 'dash') shell.write(`${first}: not found\n`);
  return status;
};

/** Only as a test for a function. */
export const declare: Program = ([flag, name, ...rest], shell) => {
  if ((flag !== '-f' && flag !== '-F') || name === undefined || rest.length > 0) {
    throw new Unmodelled('this use of declare');
  }
  shell.unknowns.require(name);
  const isFunction = shell.functions.get(name) !== undefined;
  shell.observer.lookedUp?.(name, isFunction);
  if (isFunction) shell.write(`${flag === '-F' ? name : `${name} () ${shell.unknownText("a function's text")}`}\n`);
  return Number(!isFunction);
};

export const cd: Program = (args, shell) => {
  const path = args.find((arg) => !/^-[LP-]$/.test(arg)) ?? shell.variables.get('HOME') ?? '.';
  const target = path === '-' ? undefined : shell.files.find(path);
  const exists = target
    ? target !== 'absent' && target.kind === 'directory'
    : shell.succeeded(unknownIn([path]) ?? shell.unknownStatus(`the folder ${path}`));
  if (!exists) return shell.dialect === 'dash' ? 2 : 1;
  shell.context.directory = path === '-' ? `/${shell.unknownText('the previous folder')}` : shell.files.resolve(path);
  shell.assign('PWD', shell.context.directory);
  return 0;
};

function lookUp(name: string, shell: ShellState, forFunction: string): number {
  const unknown = unknownIn([name]);
  if (unknown !== undefined) return shell.unknownResult(unknown);
  const isFunction = shell.functions.get(name) !== undefined;
  shell.observer.lookedUp?.(name, isFunction);
  const exists = isFunction || shell.runner.hasCommand(name);
  if (exists === undefined) return shell.unknownResult(shell.unknownStatus(`whether the host has "${name}"`));
  if (exists) shell.write(`${isFunction ? forFunction : `/${shell.unknownText(`the path of "${name}"`)}`}\n`);
  return exists ? 0 : shell.dialect === 'dash' ? 127 : 1;
}
