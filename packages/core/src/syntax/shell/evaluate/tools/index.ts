import type { Program, ShellState } from '../state.ts';
import { Unmodelled } from '../stops.ts';
import { unknownIn } from '../unknowns.ts';
import { awk } from './awk.ts';
import { basename, dirname, ls, makePipe, mkdir, mktemp, pwd, rm, touch } from './file-tools.ts';
import { grep } from './grep.ts';
import { giveUp } from './invocation.ts';
import { sed } from './sed.ts';
import { cat, cut, head, sort, tail, tee, uniq, wc } from './text-tools.ts';
import { tr } from './tr.ts';

const env: Program = (args, shell) => {
  const start = args.findIndex((arg) => arg !== '-i' && !/^\w+=/.test(arg));
  return start === -1 || args[start]?.startsWith('-') ? giveUp() : shell.runner.runCommand(args.slice(start));
};

const TOOLS = new Map<string, Program>(
  Object.entries({
    ...{ awk, basename, cat, cut, dirname, env, grep, head, ls, mkdir, mktemp, pwd },
    ...{ rm, sed, sort, tail, tee, touch, tr, uniq, wc },
    egrep: (args, shell) => grep(['-E', ...args], shell),
    fgrep: (args, shell) => grep(['-F', ...args], shell),
    mkfifo: makePipe,
    mknod: makePipe,
    sleep: () => 0,
  } satisfies Record<string, Program>),
);

export function hasTool(name: string): boolean {
  return TOOLS.has(withoutFolder(name));
}

/** A program cannot change the shell's state, so one that is not modelled only makes its results unknown. */
export function runExternal(path: string, args: readonly string[], shell: ShellState): number {
  const name = withoutFolder(path);
  const tool = TOOLS.get(name);
  const unknown = unknownIn(args);
  if (unknown !== undefined) return unmodelled(unknown, args, shell);
  if (!tool) {
    const result = shell.host.run(name, args);
    if (!result) return unmodelled(shell.unknownStatus(`the command "${name}"`), args, shell);
    shell.write(result.output ?? `${shell.unknownText(`the output of "${name}"`)}\n`);
    return result.status;
  }
  try {
    return tool(args, shell);
  } catch (stop) {
    if (!(stop instanceof Unmodelled)) throw stop;
    const origin = { what: stop.message || `this use of ${name}`, offset: stop.offset ?? shell.offset };
    // Of the tools, only sed is asked to change a file in ways that are not modelled.
    const edited = name === 'sed' && args.some((arg) => /^-(?:\w*i|-in)/.test(arg)) ? args : [];
    return unmodelled(shell.unknowns.add(origin), edited, shell);
  }
}

/** @param args Any of them may name a file that the program changes. */
function unmodelled(status: number, args: readonly string[], shell: ShellState): number {
  for (const path of args.filter((arg) => arg.startsWith('/'))) {
    const file = shell.files.find(path);
    if (file === 'absent' || file?.kind === 'file') shell.files.set(path, undefined);
  }
  return shell.unknownResult(status);
}

function withoutFolder(path: string): string {
  return path.startsWith('/') ? path.replace(/^(?:\/usr)?\/s?bin\//, '') : path;
}
