import type { Program, ShellState } from '../state.ts';
import { ShellExit, Unmodelled } from '../stops.ts';
import { unknownIn } from '../unknowns.ts';

export const exit: Program = ([written], shell) => {
  throw new ShellExit(statusFrom(written, shell));
};

export const returnFrom: Program = ([written], shell) => {
  // Outside a function it ends dash, while Bash complains and goes on.
  if (shell.dialect === 'bash' && shell.calls.length === 0 && shell.sourceDepth === 0) return 2;
  const status = statusFrom(written, shell);
  shell.jump = { kind: 'return' };
  return status;
};

export function leaveLoop(kind: 'break' | 'continue'): Program {
  return ([written = '1'], shell) => {
    const loops = Math.min(countFrom(written, shell) || shell.fail(`${kind} needs a count above 0`), shell.loopDepth);
    if (loops > 0) shell.jump = { kind, loops };
    return 0;
  };
}

export const exec: Program = ([name = '']) => {
  throw new Unmodelled(`the program "${name}" that takes the script's place`);
};

export const source: Program = ([path = ''], shell) => {
  const file = path.includes('/') ? shell.files.find(path) : undefined;
  if (file === 'absent') return shell.fail(`there is no ${path} to read`);
  if (file?.text === undefined) throw new Unmodelled(`the file ${path}`);
  shell.sourceDepth++;
  const status = shell.runner.runText(file.text);
  shell.sourceDepth--;
  if (shell.jump?.kind === 'return') shell.jump = undefined;
  return status;
};

export function countFrom(written: string, shell: ShellState): number {
  shell.unknowns.require(written);
  return /^\d+$/.test(written) ? Number(written) : shell.fail('a count or a status is not a number');
}

function statusFrom(written: string | undefined, shell: ShellState): number {
  return written === undefined ? shell.status : (unknownIn([written]) ?? countFrom(written, shell) % 256);
}
