import type { Shell } from '../index.ts';
import { Budget } from './budget.ts';
import { Channel } from './channel.ts';
import { Files } from './files.ts';
import type { Dialect, Host } from './host.ts';
import { ShellExit, Unmodelled } from './stops.ts';
import { UndoableMap } from './undoable-map.ts';
import { statusText, Unknowns, type Origin } from './unknowns.ts';

export interface DefinedFunction {
  readonly body: Shell.Function['body'];
  /** It came from `eval` or another file, so its positions do not index the script. */
  readonly isForeign: boolean;
}

/** Lets a caller watch a run and steer it. A method may throw to end the run. */
export interface Observer {
  /** Returns true to take the function as succeeding without running it. */
  calling?(name: string, isComputed: boolean, shell: ShellState): boolean;
  /** The script asked whether there is such a command. */
  lookedUp?(name: string, isFunction: boolean): void;
  /** The option string that `getopts` was given. */
  parsingOptions?(specification: string): void;
  finishedTopLevel?(statement: Shell.Statement, shell: ShellState): void;
  /** Picks the outcome of a condition that cannot be told. Without this, such a condition ends the run. */
  guess?(origin: Origin): boolean;
}

/** The part of the state that a subshell starts with a copy of, besides variables and functions. */
export interface Context {
  args: readonly string[];
  directory: string;
  descriptors: readonly (Channel | undefined)[];
  /** The letters of `set`, with `P` for pipefail. */
  options: string;
  /** How far `getopts` is into a cluster of flags. */
  optionOffset: number;
}

export interface Call {
  readonly name: string;
  /** What the variables that the function made local were before. */
  readonly shadowed: Map<string, string | undefined>;
}

export type Jump = { readonly kind: 'return' } | { readonly kind: 'break' | 'continue'; readonly loops: number };

/** Runs a command whose words have been expanded, and gives its status. */
export type Program = (args: readonly string[], shell: ShellState) => number;

/** What expansions and builtins need of the interpreter. */
export interface Runner {
  substitute(script: Shell.ParsedScript | undefined): string;
  runText(text: string): number;
  /** Runs a builtin or a program, never a function. */
  runCommand(words: readonly string[]): number;
  hasCommand(name: string): boolean | undefined;
}

export class ShellState {
  readonly variables = new UndoableMap<string>();
  readonly readOnly = new UndoableMap<true>();
  readonly functions = new UndoableMap<DefinedFunction>();
  readonly budget = new Budget();
  readonly unknowns = new Unknowns();
  readonly files: Files;
  readonly terminal = new Channel('terminal');
  /** What `echo` and `printf` have said to the user or a log. */
  readonly said: string[] = [];
  readonly dialect: Dialect;
  context: Context;
  calls: Call[] = [];
  /** Set while `break`, `continue` or `return` unwinds. */
  jump: Jump | undefined;
  loopDepth = 0;
  sourceDepth = 0;
  status = 0;
  /** The command being run, in the script's text. */
  offset = 0;
  /** Counts all that could make the next round of a loop differ from the last. */
  changes = 0;

  constructor(
    readonly host: Host,
    readonly observer: Observer,
    readonly runner: Runner,
    args: readonly string[],
  ) {
    this.dialect = host.dialect;
    this.files = new Files(host, () => this.context.directory);
    const directory = host.environment.PWD ?? '/';
    const descriptors = [new Channel('sink'), this.terminal, this.terminal];
    this.context = { args, directory, descriptors, options: '', optionOffset: 0 };
    const initial = { ...host.environment, IFS: ' \t\n', OPTIND: '1', PWD: directory };
    for (const [name, value] of Object.entries(initial)) this.variables.set(name, value);
  }

  /** Undefined unsets it. */
  assign(name: string, value: string | undefined): void {
    if (this.readOnly.get(name)) this.fail(`${name} is read-only`);
    if (name === 'OPTIND') this.context.optionOffset = 0;
    if (this.variables.get(name) === value) return;
    this.changes++;
    this.variables.set(name, value);
  }

  hasOption(letter: string): boolean {
    return this.context.options.includes(letter);
  }

  write(text: string, descriptor = 1): void {
    this.budget.allocate(text.length);
    const channel = this.context.descriptors[descriptor];
    if (channel && channel.kind !== 'sink') channel.text += text;
  }

  /** Writes words of the script's own. */
  say(text: string): void {
    const kind = this.context.descriptors[1]?.kind;
    if (kind === 'terminal' || kind === 'file') this.said.push(text);
    this.write(text);
  }

  get input(): Channel {
    return this.context.descriptors[0] ?? new Channel('sink');
  }

  unknownStatus(what: string): number {
    return this.unknowns.add({ what, offset: this.offset });
  }

  unknownText(what: string): string {
    return statusText(this.unknownStatus(what));
  }

  /** Gives a command an output and a status that are both unknown. */
  unknownResult(status: number): number {
    this.write(`${statusText(status)}\n`);
    return status;
  }

  /** Whether a status is success. This is the one place where an unknown becomes a choice. */
  succeeded(status: number): boolean {
    if (status >= 0) return status === 0;
    const origin = this.unknowns.originOf(status);
    if (!this.observer.guess) throw new Unmodelled(origin.what, origin.offset);
    this.changes++;
    return this.observer.guess(origin);
  }

  /** An error that ends a shell that is not interactive. */
  fail(error: string): never {
    throw new ShellExit(this.dialect === 'dash' ? 2 : 1, error);
  }
}
