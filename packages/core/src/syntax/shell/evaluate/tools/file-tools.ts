import type { Program } from '../state.ts';
import { giveUp, readInvocation } from './invocation.ts';

/** Only for files that are named, as after a wildcard. */
export const ls: Program = (args, shell) => {
  const { flags, operands } = readInvocation(args, '1d');
  const present = operands.filter((path) => {
    const file = shell.files.find(path) ?? giveUp();
    return file !== 'absent' && (file.kind !== 'directory' || flags.has('d') || giveUp());
  });
  if (operands.length === 0) giveUp();
  for (const path of present.sort()) shell.write(`${path}\n`);
  return present.length < operands.length ? 2 : 0;
};

export const basename: Program = (args, shell) => {
  const [path = giveUp(), suffix = ''] = readInvocation(args, '').operands;
  const name = path.split('/').findLast(Boolean) ?? path.slice(0, 1);
  shell.write(`${name !== suffix && name.endsWith(suffix) ? name.slice(0, name.length - suffix.length) : name}\n`);
  return 0;
};

export const dirname: Program = (args, shell) => {
  const [path = giveUp()] = readInvocation(args, '').operands;
  const parts = path.split('/');
  const above = parts.slice(0, Math.max(0, parts.findLastIndex(Boolean)));
  const folder = above.slice(0, above.findLastIndex(Boolean) + 1).join('/');
  shell.write(`${folder || (path.startsWith('/') ? '/' : '.')}\n`);
  return 0;
};

export const pwd: Program = (_, shell) => {
  shell.write(`${shell.context.directory}\n`);
  return 0;
};

export const rm: Program = (args, shell) => {
  for (const path of readInvocation(args, 'frRv').operands) shell.files.set(path, 'absent');
  return 0;
};

export const mkdir: Program = (args, shell) => {
  for (const path of readInvocation(args, 'pm:').operands) shell.files.set(path, { kind: 'directory' });
  return 0;
};

export const touch: Program = (args, shell) => {
  for (const path of readInvocation(args, '').operands) {
    const file = shell.files.find(path);
    shell.files.set(path, file === 'absent' ? { kind: 'file', text: '' } : (file ?? { kind: 'file' }));
  }
  return 0;
};

export const makePipe: Program = (args, shell) => {
  shell.files.set(readInvocation(args, 'm:').operands[0] ?? giveUp(), { kind: 'other' });
  return 0;
};

export const mktemp: Program = (args, shell) => {
  const { flags, operands } = readInvocation(args, 'dq');
  const path = (operands[0] ?? '/tmp/tmp.XXX').replace('XXX', String(++shell.changes));
  shell.files.set(path, flags.has('d') ? { kind: 'directory' } : { kind: 'file', text: '' });
  shell.write(`${path}\n`);
  return 0;
};
