import type { Span } from '../source/source-file.ts';
import { walkShell, type Shell } from '../syntax/shell/index.ts';
import { perScript } from './model.ts';
import { shellTextOf, type ShellText } from './shell-text.ts';
import { syntaxOf } from './syntax.ts';

/** What becomes of a command's exit status. `returned` is that of the last command of a function or the script. */
export type StatusUse = 'tested' | 'returned' | 'dropped';

/** A word without its quotes. Expansions stay as written. */
export interface Word {
  readonly value: string;
  readonly span: Span;
}

interface Place {
  /** The function around it. */
  readonly owner?: ShellFunction;
  /** The text of each test that decides whether it runs. */
  readonly conditions: readonly string[];
}

export interface Call extends Place {
  readonly name: Word;
  readonly args: readonly Word[];
  readonly span: Span;
  /** The file that its standard output is redirected to. */
  readonly output?: string;
  readonly hereDocuments: readonly Word[];
  /** The later commands of its pipeline, as written. */
  readonly pipedInto: readonly string[];
  /** That of its pipeline, if it is in one. */
  readonly status: StatusUse;
  readonly inSubshell: boolean;
  /** The statement after it, as written. */
  readonly next: string;
}

export interface Assignment extends Place {
  readonly name: string;
  readonly value: Word;
  readonly span: Span;
}

export interface ShellFunction {
  readonly name: Word;
  readonly calls: Call[];
  readonly assignments: Assignment[];
  readonly casePatterns: Word[];
}

/** The commands of a script in order, with what rules ask about each. It is empty where the script does not parse. */
export interface Outline {
  readonly calls: readonly Call[];
  readonly assignments: readonly Assignment[];
  /** The last definition of each name. */
  readonly functions: ReadonlyMap<string, ShellFunction>;
  /** The definitions before the last. */
  readonly replaced: readonly ShellFunction[];
}

type Context = Place & Pick<Call, 'pipedInto' | 'status' | 'inSubshell' | 'next'>;

/** Keeps what each command remembers small, in a script of any size. */
const MAX_EXCERPT = 400;
const MAX_NEIGHBOURS = 8;

export const outlineOf = perScript((script): Outline => {
  const builder = new OutlineBuilder(shellTextOf(script));
  const syntax = syntaxOf(script);
  if (syntax.kind === 'parsed') {
    builder.add(syntax.tree, { conditions: [], pipedInto: [], status: 'returned', inSubshell: false, next: '' });
  }
  return builder;
});

class OutlineBuilder implements Outline {
  readonly calls: Call[] = [];
  readonly assignments: Assignment[] = [];
  readonly functions = new Map<string, ShellFunction>();
  readonly replaced: ShellFunction[] = [];

  constructor(private readonly shellText: ShellText) {}

  add(root: Shell.SyntaxNode, context: Context): void {
    // Nodes with no meaning of their own here, such as words, are walked through.
    walkShell(root, (node, place) => place === node && !this.take(node, context));
  }

  /** Whether it has dealt with all that is below the node. */
  private take(node: Shell.SyntaxNode, context: Context): boolean {
    switch (node.type) {
      case 'Script':
      case 'CompoundList':
        this.addList(node.commands, context);
        return true;
      case 'AndOr':
        this.addChain(node.commands, context);
        return true;
      case 'Pipeline':
        node.commands.forEach((command, index) => {
          const later = node.commands.slice(index + 1, index + MAX_NEIGHBOURS).map((each) => this.excerpt(each));
          this.add(command, { ...context, pipedInto: later, inSubshell: context.inSubshell || later.length > 0 });
        });
        return true;
      case 'If':
        for (const branch of [node, ...node.elif]) this.addGuarded(branch.clause, branch.then, context);
        if (node.else) this.add(node.else, this.under(node.clause, context));
        return true;
      case 'While':
        this.addGuarded(node.clause, node.body, context);
        return true;
      case 'Case':
        this.add(node.word, context);
        for (const item of node.items) {
          context.owner?.casePatterns.push(...item.pattern.map((pattern) => this.word(pattern)));
          this.add(item.body, this.under(item, context));
        }
        return true;
      case 'Function': {
        const owner = { name: this.word(node.name), calls: [], assignments: [], casePatterns: [] };
        const earlier = this.functions.get(node.name.value);
        if (earlier) this.replaced.push(earlier);
        this.functions.set(node.name.value, owner);
        this.add(node.body, { owner, conditions: [], pipedInto: [], status: 'returned', inSubshell: false, next: '' });
        return true;
      }
      case 'Subshell':
        this.add(node.body, { ...context, inSubshell: true });
        return true;
      case 'CommandExpansion':
      case 'ProcessSubstitution':
        // What is printed goes to a command that may well look at it.
        if (node.script && node.script.source === undefined) {
          this.add(node.script, { ...context, pipedInto: [], status: 'tested', inSubshell: true });
        }
        return true;
      case 'Command':
        this.addCall(node, context);
        return false;
      case 'Assignment':
        this.addAssignment(node, context);
        return false;
      default:
        return false;
    }
  }

  private addList(statements: readonly Shell.Statement[], context: Context): void {
    statements.forEach((statement, index) => {
      const next = statements[index + 1];
      this.add(statement, next ? { ...context, status: 'dropped', next: this.excerpt(next) } : context);
    });
  }

  private addChain(commands: readonly Shell.PipelineNode[], context: Context): void {
    commands.forEach((command, index) => {
      const previous = commands[index - 1];
      const next = commands[index + 1];
      const own = previous ? this.under(previous, context) : context;
      this.add(command, next ? { ...own, status: 'tested', next: this.excerpt(next) } : own);
    });
  }

  private addGuarded(test: Shell.CompoundList, body: Shell.CompoundList, context: Context): void {
    this.add(test, { ...context, status: 'tested' });
    this.add(body, this.under(test, context));
  }

  private addCall(node: Shell.Command, context: Context): void {
    if (!node.name) return;
    const redirect = node.redirects.findLast(writesOutput);
    const call: Call = {
      ...context,
      name: this.word(node.name),
      args: node.args.flatMap((arg) => (arg.type === 'Word' ? this.word(arg) : [])),
      span: this.shellText.span(node.pos, node.end),
      output: redirect?.target?.value,
      hereDocuments: node.redirects.flatMap((each) =>
        each.type === 'HereDoc' ? this.word({ value: each.body.text, pos: each.body.pos, end: each.body.end }) : [],
      ),
    };
    this.calls.push(call);
    context.owner?.calls.push(call);
  }

  private addAssignment({ name, value, pos, end }: Shell.Assignment, { owner, conditions }: Context): void {
    const text = value.type === 'Word' ? value.value : value.elements.map((element) => element.value).join(' ');
    const word = this.word({ value: text, pos: value.pos, end: value.end });
    const assignment = { name, value: word, span: this.shellText.span(pos, end), owner, conditions };
    this.assignments.push(assignment);
    owner?.assignments.push(assignment);
  }

  private under(test: Shell.SyntaxNode, context: Context): Context {
    return { ...context, conditions: [...context.conditions.slice(-MAX_NEIGHBOURS), this.excerpt(test)] };
  }

  private word({ value, pos, end }: Pick<Shell.Word, 'value' | 'pos' | 'end'>): Word {
    return { value, span: this.shellText.span(pos, end) };
  }

  private excerpt({ pos, end }: Shell.SyntaxNode): string {
    return this.shellText.text.slice(pos, Math.min(end, pos + MAX_EXCERPT));
  }
}

function writesOutput(redirect: Shell.Redirection): redirect is Shell.Redirect {
  const { descriptor, operator } = redirect;
  const isStandardOutput = !descriptor || (descriptor.type === 'FileDescriptor' && descriptor.value === 1);
  return isStandardOutput && ['>', '>>', '>|', '&>', '&>>'].includes(operator);
}
