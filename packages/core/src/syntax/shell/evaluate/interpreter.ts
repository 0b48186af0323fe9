import { parseShellText, type Shell } from '../index.ts';
import { evaluateArithmetic } from './arithmetic.ts';
import { MAX_CALL_DEPTH } from './budget.ts';
import { negate } from './builtins/test.ts';
import { Channel } from './channel.ts';
import { matchPattern, testExpression } from './conditions.ts';
import type { Host } from './host.ts';
import { runFor, runWhile, type LoopRunner, type OpenLoop } from './loops.ts';
import { redirected } from './redirections.ts';
import { hasCommand, runCommand, runSimpleCommand, type Caller } from './simple-command.ts';
import { ShellState, type Call, type Observer, type Runner } from './state.ts';
import { OutOfBudget, ShellExit, Unmodelled } from './stops.ts';
import { expandToText } from './words.ts';

type Node = Shell.Statement['command'] | Shell.CompoundList;

/** Walks a script's tree. When a stop is thrown, the state is left as it was at that moment. */
export class Interpreter implements Runner, Caller, LoopRunner {
  readonly shell: ShellState;
  readonly openLoops: OpenLoop[] = [];
  substitutionStatus = 0;
  /** How much had been said when the innermost block began. */
  saidBeforeBlock = 0;
  /** Inside a condition, `set -e` does not act. */
  private isInCondition = false;
  /** The nodes being run were not parsed from the script's own text. */
  private isForeign = false;
  private depth = 0;

  constructor(host: Host, observer: Observer, args: readonly string[]) {
    this.shell = new ShellState(host, observer, this, args);
  }

  runScript({ commands }: Shell.ParsedScript): number {
    const { shell } = this;
    let saidBeforeLast = 0;
    for (const statement of commands) {
      // At the top level, only the statement before an `exit` can be its explanation.
      [this.saidBeforeBlock, saidBeforeLast] = [saidBeforeLast, shell.said.length];
      this.statement(statement);
      if (shell.jump) break;
      shell.observer.finishedTopLevel?.(statement, shell);
    }
    return shell.status;
  }

  list({ commands }: Pick<Shell.CompoundList, 'commands'>): number {
    const outer = this.saidBeforeBlock;
    this.saidBeforeBlock = this.shell.said.length;
    for (const statement of commands) {
      this.statement(statement);
      if (this.shell.jump) return this.shell.status;
    }
    this.saidBeforeBlock = outer;
    return commands.length === 0 ? 0 : this.shell.status;
  }

  holds(condition: Shell.CompoundList): boolean {
    const status = this.asCondition(condition);
    return !this.shell.jump && this.shell.succeeded(status);
  }

  call(name: string, args: readonly string[], isComputed: boolean): number {
    const { shell } = this;
    const { context, loopDepth, offset } = shell;
    const defined = shell.functions.get(name);
    if (!defined || shell.observer.calling?.(name, isComputed || this.isForeign, shell)) return 0;
    const [outerArgs, call]: [readonly string[], Call] = [context.args, { name, shadowed: new Map() }];
    const saidBeforeBlock = this.saidBeforeBlock;
    context.args = args;
    shell.calls.push(call);
    shell.loopDepth = 0;
    const status = this.nested(defined.isForeign, () => this.run(defined.body));
    for (const [variable, value] of call.shadowed) shell.variables.set(variable, value);
    context.args = outerArgs;
    shell.calls.pop();
    shell.loopDepth = loopDepth;
    shell.offset = offset;
    shell.jump = undefined;
    this.saidBeforeBlock = saidBeforeBlock;
    return status;
  }

  substitute(script: Shell.ParsedScript | undefined): string {
    if (!script) throw new Unmodelled('a substitution that is nested too deeply');
    const output = new Channel('pipe');
    const isForeign = this.isForeign || script.source !== undefined;
    this.substitutionStatus = this.subshell(() => this.nested(isForeign, () => this.list(script)), undefined, output);
    let end = output.text.length;
    while (output.text[end - 1] === '\n') end--;
    return output.text.slice(0, end);
  }

  runText(text: string): number {
    this.shell.unknowns.require(text);
    this.shell.budget.match(text.length);
    const { script, errors } = parseShellText(text);
    if (errors.length > 0) this.shell.fail('the text to evaluate has a syntax error');
    return this.nested(true, () => this.list(script));
  }

  runCommand(words: readonly string[]): number {
    return runCommand(words[0] ?? '', words.slice(1), this.shell);
  }

  hasCommand(name: string): boolean | undefined {
    return hasCommand(name, this.shell);
  }

  private statement({ command, background }: Shell.Statement): void {
    // A job cannot change the shell's own state, and when its other effects come cannot be told.
    this.shell.status = background ? 0 : this.run(command);
  }

  private run(node: Node): number {
    const { shell } = this;
    if (!this.isForeign) shell.offset = node.pos;
    shell.budget.step();
    switch (node.type) {
      case 'Command':
        return this.checked(runSimpleCommand(node, shell, this));
      case 'Function':
        shell.changes++;
        shell.functions.set(node.name.value, { body: node.body, isForeign: this.isForeign });
        return 0;
      case 'AndOr':
        return this.andOr(node);
      case 'Pipeline':
        return this.pipeline(node);
      case 'If': {
        const branch = [node, ...node.elif].find(({ clause }) => this.holds(clause) || shell.jump);
        const body = branch ? branch.then : node.else;
        return shell.jump ? shell.status : body ? this.list(body) : 0;
      }
      case 'Case':
        return this.case(node);
      case 'For':
        return runFor(node, shell, this);
      case 'While':
        return runWhile(node, shell, this);
      case 'CompoundList':
        return this.list(node);
      case 'BraceGroup':
        return this.list(node.body);
      case 'Subshell':
        return this.checked(this.subshell(() => this.list(node.body)));
      case 'Redirected':
        return redirected(node.redirects, shell, () => this.run(node.command));
      default:
        return this.checked(this.bashCommand(node));
    }
  }

  private bashCommand(node: Node): number {
    const { shell } = this;
    if (shell.dialect === 'bash') {
      if (node.type === 'TestCommand') return testExpression(node.expression, shell);
      if (node.type === 'ArithmeticCommand') return Number(evaluateArithmetic(node.expression, shell) === '0');
    }
    // Dash looks for a program called `[[`, unless an operator inside makes it something else.
    if (node.type === 'TestCommand' && ['TestUnary', 'TestBinary'].includes(node.expression.type)) return 127;
    throw new Unmodelled('a command that only Bash has');
  }

  private andOr({ commands, operators }: Shell.AndOr): number {
    const { shell } = this;
    let holds: boolean | undefined;
    for (const [index, command] of commands.entries()) {
      if (index > 0 && (holds ??= shell.succeeded(shell.status)) !== (operators[index - 1] === '&&')) {
        if (shell.status < 0) shell.status = Number(!holds);
        continue;
      }
      shell.status = index < commands.length - 1 ? this.asCondition(command) : this.run(command);
      holds = undefined;
      if (shell.jump) break;
    }
    return shell.status;
  }

  private pipeline({ prefixes, commands, operators }: Shell.Pipeline): number {
    const { shell } = this;
    if (operators.includes('|&')) throw new Unmodelled('a command that only Bash has');
    const negations = prefixes.filter(({ type }) => type === 'Negation');
    const run = (command: Node): number => (negations.length > 0 ? this.asCondition(command) : this.run(command));
    let pipe: Channel | undefined;
    const statuses = commands.map((command, index) => {
      if (commands.length === 1) return run(command);
      const input = pipe;
      pipe = index < commands.length - 1 ? new Channel('pipe') : undefined;
      return this.subshell(() => run(command), input, pipe);
    });
    const status = (shell.hasOption('P') ? statuses.findLast((each) => each !== 0) : statuses.at(-1)) ?? 0;
    return shell.jump ? status : negations.length > 0 ? negations.reduce(negate, status) : this.checked(status);
  }

  private case({ word, items }: Shell.Case): number {
    const { shell } = this;
    const text = expandToText(word, shell);
    const item = items.find(({ pattern }) => pattern.some((each) => shell.succeeded(matchPattern(text, each, shell))));
    if (item?.terminator?.endsWith('&')) throw new Unmodelled('a case that falls through');
    return item ? this.list(item.body) : 0;
  }

  private subshell(run: () => number, input?: Channel, output?: Channel): number {
    const { shell, isInCondition, isForeign, depth, saidBeforeBlock } = this;
    const { context, calls, loopDepth, sourceDepth, status, offset, variables, functions, readOnly } = shell;
    const marks = [variables.mark(), functions.mark(), readOnly.mark(), this.openLoops.length] as const;
    const [stdin, stdout, ...others] = context.descriptors;
    shell.context = { ...context, descriptors: [input ?? stdin, output ?? stdout, ...others] };
    shell.calls = calls.map(({ name }) => ({ name, shadowed: new Map() }));
    let result: number;
    try {
      result = run();
    } catch (stop) {
      if (!(stop instanceof ShellExit)) throw stop;
      result = stop.status;
    }
    variables.undoTo(marks[0]);
    functions.undoTo(marks[1]);
    readOnly.undoTo(marks[2]);
    this.openLoops.length = marks[3];
    Object.assign(shell, { context, calls, loopDepth, sourceDepth, status, offset, jump: undefined });
    Object.assign(this, { isInCondition, isForeign, depth, saidBeforeBlock });
    return result;
  }

  private nested(isForeign: boolean, run: () => number): number {
    if (++this.depth > MAX_CALL_DEPTH) throw new OutOfBudget('depth');
    const outer = this.isForeign;
    this.isForeign = isForeign;
    const status = run();
    this.isForeign = outer;
    this.depth--;
    return status;
  }

  private asCondition(node: Node): number {
    const outer = this.isInCondition;
    this.isInCondition = true;
    const status = this.run(node);
    this.isInCondition = outer;
    return status;
  }

  /** Applies `set -e`. */
  private checked(status: number): number {
    const { shell } = this;
    if (status === 0 || this.isInCondition || shell.jump || !shell.hasOption('e')) return status;
    if (shell.succeeded(status)) return 0;
    throw new ShellExit(status < 0 ? 1 : status, 'a command fails under set -e');
  }
}
