import type { SyntaxNode } from '@lezer/common';
import { bind, newScope, type Call, type Expression, type Scope } from './model.ts';

const unknown: Expression = { kind: 'unknown' };
const punctuation = new Set(['(', ')', '[', ']', '{', '}', 'Comment']);

export function childrenOf(node: SyntaxNode): SyntaxNode[] {
  const children: SyntaxNode[] = [];
  for (let child = node.firstChild; child; child = child.nextSibling) {
    if (!punctuation.has(child.name)) children.push(child);
  }
  return children;
}

export function splitAt(nodes: readonly SyntaxNode[], separator: string): SyntaxNode[][] {
  const groups: SyntaxNode[][] = [[]];
  for (const node of nodes) {
    if (node.name === separator) groups.push([]);
    else groups.at(-1)?.push(node);
  }
  return groups.filter((group) => group.length > 0);
}

/** Turns the syntax of one scope into expressions, and records in the scope what it meets. */
export class ExpressionReader {
  constructor(
    private readonly source: string,
    readonly scope: Scope,
    /** Where names are looked up first: the scope itself, or a loop inside it. */
    private readonly innermost: Scope = scope,
  ) {}

  text(node: SyntaxNode): string {
    return this.source.slice(node.from, node.to);
  }

  read(node: SyntaxNode | undefined): Expression {
    if (!node) return unknown;
    switch (node.name) {
      case 'String':
        return { kind: 'string', value: unquote(this.text(node)) };
      case 'Boolean':
        return { kind: 'boolean', value: this.text(node) === 'True' };
      case 'VariableName':
        return { kind: 'name', name: this.text(node), scope: this.innermost };
      case 'FormatString':
        return this.readFormatString(node);
      case 'ParenthesizedExpression':
        return this.readList(childrenOf(node));
      case 'TupleExpression':
      case 'ArrayExpression':
      case 'SetExpression':
        return this.readSequence(childrenOf(node));
      case 'DictionaryExpression':
        return { kind: 'dictionary', keys: splitAt(childrenOf(node), ',').map((entry) => this.readFirst(entry)) };
      case 'MemberExpression':
        return this.readMember(node);
      case 'CallExpression':
        return this.readCall(node);
      case 'BinaryExpression':
        return this.readBinary(node);
      case 'ConditionalExpression': {
        const [whenTrue = unknown, , , , whenFalse = unknown] = childrenOf(node).map((child) => this.read(child));
        return { kind: 'either', choices: [whenTrue, whenFalse] };
      }
      default:
        this.readLoose(childrenOf(node));
        return unknown;
    }
  }

  /** One expression, or a tuple written without brackets. */
  readList(nodes: readonly SyntaxNode[]): Expression {
    return nodes.some((node) => node.name === ',') ? this.readSequence(nodes) : this.readFirst(nodes);
  }

  /** Reads nodes only for the uses inside them, binding the variable of any `for ... in ...` among them. */
  readLoose(nodes: readonly SyntaxNode[]): void {
    for (const [index, node] of nodes.entries()) {
      const value = this.read(node);
      if (nodes[index - 1]?.name !== 'in') continue;
      const loop = nodes.slice(0, index).findLastIndex(({ name }) => name === 'for');
      if (loop >= 0) this.bindLoopVariable(this.innermost, nodes[loop + 1], value);
    }
  }

  /** A reader for a loop's body. Loops in one function reuse a variable, and must not see each other's values. */
  insideLoop(target: SyntaxNode | undefined, iterable: Expression): ExpressionReader {
    const loop = newScope('', this.innermost);
    this.bindLoopVariable(loop, target, iterable);
    return new ExpressionReader(this.source, this.scope, loop);
  }

  private bindLoopVariable(scope: Scope, target: SyntaxNode | undefined, iterable: Expression): void {
    if (target?.name === 'VariableName') bind(scope, this.text(target), { kind: 'item', iterable });
  }

  private readSequence(nodes: readonly SyntaxNode[]): Expression {
    return { kind: 'sequence', items: splitAt(nodes, ',').map((item) => this.readFirst(item)) };
  }

  private readFirst([first, ...rest]: readonly SyntaxNode[]): Expression {
    this.readLoose(rest);
    return this.read(first);
  }

  private readFormatString(node: SyntaxNode): Expression {
    const parts: Expression[] = [];
    const quote = /['"]+$/.exec(this.text(node))?.[0] ?? '';
    let position = this.source.indexOf(quote, node.from) + quote.length;
    for (const field of node.getChildren('FormatReplacement')) {
      parts.push({ kind: 'string', value: this.source.slice(position, field.from) }, this.readFirst(childrenOf(field)));
      position = field.to;
    }
    parts.push({ kind: 'string', value: this.source.slice(position, node.to - quote.length) });
    return { kind: 'joined', parts };
  }

  private readMember(node: SyntaxNode): Expression {
    const children = childrenOf(node);
    const object = this.read(children[0]);
    const member = children.at(-1);
    if (member?.name === 'PropertyName') return { kind: 'attribute', object, name: this.text(member) };
    return this.use({ kind: 'subscript', object, index: member ? this.readList(childrenOf(member)) : unknown });
  }

  private readCall(node: SyntaxNode): Expression {
    const callee = this.read(node.firstChild ?? undefined);
    const positional: Expression[] = [];
    const keywords = new Map<string, Expression>();
    for (const group of node.lastChild ? splitAt(childrenOf(node.lastChild), ',') : []) {
      const [first, second, third] = group;
      if (first && second?.name === 'AssignOp') keywords.set(this.text(first), this.read(third));
      else if (first?.name === '**') keywords.set('**', this.read(second));
      else positional.push(this.readFirst(group));
    }
    const call: Call = { kind: 'call', callee, positional, keywords };
    return formattedText(call) ?? this.use(call);
  }

  private readBinary(node: SyntaxNode): Expression {
    const children = childrenOf(node);
    const left = this.read(children[0]);
    const right = this.read(children.at(-1));
    const operator = children.at(-2);
    switch (operator && this.text(operator)) {
      case 'in':
        return this.use({ kind: 'membership', left, right });
      case '==':
      case '!=':
        return this.use({ kind: 'equality', left, right });
      case '+':
        return { kind: 'joined', parts: [left, right] };
      case 'or':
        return { kind: 'either', choices: [left, right] };
      default:
        return unknown;
    }
  }

  private use(expression: Expression): Expression {
    this.scope.uses.push(expression);
    return expression;
  }
}

/** Escapes are left as they are: no setting's name has one. */
function unquote(literal: string): string {
  return /^[a-z]*('''|"""|'|")(.*)\1$/is.exec(literal)?.[2] ?? '';
}

/** `'map_{0}'.format(name)`, the only shape of `format` that builds a setting's name. */
function formattedText({ callee, positional: [value] }: Call): Expression | undefined {
  if (callee.kind !== 'attribute' || callee.name !== 'format' || callee.object.kind !== 'string') return undefined;
  const [, before, after] = /^(\w*)\{0?\}(\w*)$/.exec(callee.object.value) ?? [];
  if (before === undefined || after === undefined || !value) return undefined;
  return { kind: 'joined', parts: [{ kind: 'string', value: before }, value, { kind: 'string', value: after }] };
}
