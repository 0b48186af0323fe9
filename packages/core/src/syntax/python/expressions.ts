import type { SourceFile } from '../../source/source-file.ts';
import { callAt } from './calls.ts';
import type { Conditions } from './conditions.ts';
import { oldToken, type OldSyntaxAt } from './old-syntax.ts';
import { splitAt, type Token } from './tokens.ts';
import type { Lookup, MethodCall, Surroundings } from './types.ts';

/** A name with the attributes that follow it: `tokens` from `from` up to `to`. */
export interface NameUse {
  readonly first: string;
  readonly tokens: readonly Token[];
  readonly from: number;
  readonly to: number;
  readonly surroundings: Surroundings;
  readonly isAssigned: boolean;
}

const KEYWORD =
  /^(?:and|as|assert|async|await|break|class|continue|def|del|elif|else|except|False|finally|for|from|global|if|in|is|lambda|None|nonlocal|not|or|pass|raise|return|True|try|while|with|yield)$/;
const BINDS_A_LIST = ['for', 'lambda', 'global', 'nonlocal'];
const CHOOSES = ['if', 'and', 'or'];

/** Finds what expressions name, call and bind. None of that depends on precedence, so they stay flat. */
export class ExpressionReader {
  readonly names: NameUse[] = [];
  readonly lookups: Lookup[] = [];
  readonly methodCalls: MethodCall[] = [];
  readonly oldSyntax: OldSyntaxAt[] = [];
  readonly assigned = new Set<string>();
  private backticks = 0;

  constructor(
    private readonly file: SourceFile,
    private readonly conditions: Conditions,
  ) {}

  /** @param areTargets Each item gets a value: they are parameters, or stand before an `=`. */
  read(tokens: readonly Token[], outer: Surroundings, areTargets = false): void {
    const choices = this.choicesIn(tokens, outer);
    let itemsBind = areTargets;
    let binds = areTargets;
    for (let index = 0, token = tokens[0]; token; token = tokens[index]) {
      const { kind, text } = token;
      if (kind !== 'operator' && !(kind === 'name' && KEYWORD.test(text))) {
        index = this.readOperand(token, tokens, index, choices?.get(token) ?? outer, binds);
        continue;
      }
      index++;
      if (text === ',') binds = itemsBind;
      else if (text === '=') binds = false;
      else if (text === 'as') binds = true;
      else if (text === 'in' || text === ':') [itemsBind, binds] = [areTargets, false];
      else if (BINDS_A_LIST.includes(text)) itemsBind = binds = true;
      else if (kind === 'operator') this.noteOldSyntax(token);
    }
  }

  /** In `a if six.PY2 else b` and `six.PY2 and a`, each part may depend on the test. */
  private choicesIn(tokens: readonly Token[], outer: Surroundings): Map<Token, Surroundings> | undefined {
    if (this.conditions.under(tokens, outer) === outer) return undefined;
    const choices = new Map<Token, Surroundings>();
    for (const item of splitAt(tokens, ',')) {
      if (!item.some(({ text }, index) => index > 0 && CHOOSES.includes(text))) continue;
      const surroundings = this.conditions.under(item, outer);
      for (const token of item) choices.set(token, surroundings);
    }
    return choices;
  }

  /** Reads a name, a literal or a group, with its attributes, calls and subscripts. Returns the index after them. */
  private readOperand(
    head: Token,
    tokens: readonly Token[],
    from: number,
    surroundings: Surroundings,
    binds: boolean,
  ): number {
    let index = from + 1;
    if (head.kind === 'name') {
      while (isAttribute(tokens, index)) index += 2;
      this.readName({ first: head.text, tokens, from, to: index, surroundings, isAssigned: binds });
    } else {
      this.noteOldSyntax(head);
      if (head.inner.length > 0) this.read(head.inner, surroundings, binds && !startsTrailer(tokens, index));
    }
    for (let next = tokens[index]; next && startsTrailer(tokens, index); next = tokens[index]) {
      if (next.text === '(') this.readCall(next, tokens, from, index, surroundings);
      else if (next.text === '[') this.read(next.inner, surroundings);
      index += next.text === '.' ? 2 : 1;
    }
    return index;
  }

  private readName(use: NameUse): void {
    const { first, tokens, from, to, isAssigned } = use;
    const next = tokens[to]?.text;
    if (next === '[' && to === from + 1) this.readLookup(use);
    if (next === '(' || next === '[') this.names.push(isAssigned ? { ...use, isAssigned: false } : use);
    else if (to > from + 1) this.names.push(use);
    else if (isAssigned || next === ':=') this.assigned.add(first);
    // Before `=` stands the name of an argument, or else a type.
    else if (next !== '=' || tokens[from - 1]?.text === ':') this.names.push(use);
  }

  private readLookup({ first: table, tokens, from, to, surroundings, isAssigned }: NameUse): void {
    const inner = tokens[to]?.inner;
    const literal = inner?.length === 1 ? inner[0] : undefined;
    if (literal?.kind !== 'string' || (isAssigned && !startsTrailer(tokens, to + 1))) return;
    const span = this.file.span(literal.start, literal.end);
    const key = /^u?(['"])([\w.-]+)\1$/.exec(this.file.text.slice(span.start, span.end))?.[2];
    if (key) this.lookups.push({ table, key, span, surroundings, call: callAt(this.file, tokens, from, to + 1) });
  }

  private readCall(
    list: Token,
    tokens: readonly Token[],
    from: number,
    index: number,
    surroundings: Surroundings,
  ): void {
    const callee = tokens[index - 1];
    const call = index > from + 2 && callee?.kind === 'name' ? callAt(this.file, tokens, from, index) : undefined;
    if (callee && call) {
      this.methodCalls.push({ name: callee.text, span: this.file.span(callee.start, callee.end), surroundings, call });
    }
    const earlier = this.names.length;
    this.read(list.inner, surroundings);
    const object = !call && callee?.text === 'setattr' ? this.names[earlier] : undefined;
    if (object?.tokens === list.inner && object.from === 0 && !startsTrailer(list.inner, object.to)) {
      this.names[earlier] = { ...object, isAssigned: true };
    }
  }

  private noteOldSyntax(token: Token): void {
    const closesBackticks = token.text === '`' && this.backticks++ % 2 === 1;
    const found = closesBackticks ? undefined : oldToken(token);
    if (found) this.oldSyntax.push(found);
  }
}

function isAttribute(tokens: readonly Token[], index: number): boolean {
  return tokens[index]?.text === '.' && tokens[index + 1]?.kind === 'name';
}

function startsTrailer(tokens: readonly Token[], index: number): boolean {
  const token = tokens[index];
  return token?.kind === 'group' ? token.text !== '{' : isAttribute(tokens, index);
}
