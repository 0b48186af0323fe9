import type { Shell } from '../index.ts';
import { Channel } from './channel.ts';
import type { ShellState } from './state.ts';
import { Unmodelled } from './stops.ts';
import { expandHereDocument, expandToText } from './words.ts';

const STANDARD: Readonly<Record<string, number>> = { '/dev/stdin': 0, '/dev/stdout': 1, '/dev/stderr': 2 };
const MAX_DESCRIPTOR = 255;

/** Changes the shell's descriptors. Returns false where a file to read is not there. */
export function redirect(redirections: readonly Shell.Redirection[], shell: ShellState): boolean {
  const descriptors = [...shell.context.descriptors];
  for (const redirection of redirections) {
    const { operator, descriptor } = redirection;
    const isBashOnly = operator === '<<<' || operator.startsWith('&');
    if (isBashOnly && shell.dialect === 'dash') throw new Unmodelled(`${operator} under dash`);
    if (descriptor && (descriptor.type !== 'FileDescriptor' || descriptor.value > MAX_DESCRIPTOR)) {
      throw new Unmodelled('this file descriptor');
    }
    const channel = open(redirection, descriptors, shell);
    if (channel === 'missing') return false;
    descriptors[descriptor?.value ?? (operator.startsWith('<') ? 0 : 1)] = channel;
    if (operator.startsWith('&')) descriptors[2] = channel;
  }
  shell.context.descriptors = descriptors;
  return true;
}

/** Runs something with the redirections in force. */
export function redirected(redirections: readonly Shell.Redirection[], shell: ShellState, run: () => number): number {
  if (redirections.length === 0) return run();
  const { context } = shell;
  const { descriptors } = context;
  const status = redirect(redirections, shell) ? run() : shell.dialect === 'dash' ? 2 : 1;
  context.descriptors = descriptors;
  return status;
}

/** Undefined closes the descriptor. */
function open(
  redirection: Shell.Redirection,
  descriptors: readonly (Channel | undefined)[],
  shell: ShellState,
): Channel | 'missing' | undefined {
  if (redirection.type === 'HereDoc') return new Channel('pipe', expandHereDocument(redirection, shell));
  const { operator } = redirection;
  const target = redirection.target ? expandToText(redirection.target, shell) : '';
  if (operator === '<<<') return new Channel('pipe', `${target}\n`);
  if (operator === '<&' || operator === '>&') {
    if (!/^(?:\d+|-)$/.test(target)) throw new Unmodelled('this redirection');
    return target === '-' ? undefined : (descriptors[Number(target)] ?? 'missing');
  }
  if (target === '/dev/null') return new Channel('sink');
  if (Object.hasOwn(STANDARD, target)) return descriptors[STANDARD[target] ?? 0];
  if (target === '') return 'missing';
  if (operator !== '<' && !operator.endsWith('>>')) return shell.files.openToWrite(target, '');

  const file = shell.files.find(target);
  if (file === 'absent') return operator === '<' ? 'missing' : shell.files.openToWrite(target, '');
  const text = file?.text ?? `${shell.unknownText(`the file ${target}`)}\n`;
  return operator === '<' ? new Channel('pipe', text) : shell.files.openToWrite(target, text);
}
