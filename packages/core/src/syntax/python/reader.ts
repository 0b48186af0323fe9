import { groupBy } from '../../collections.ts';
import { perSource, type SourceFile, type Span } from '../../source/source-file.ts';
import { childNamed, treeOf, splitAt, type Node } from './nodes.ts';
import { oldSyntaxOf } from './old-syntax.ts';
import type { Attempt, Call, Import, Lookup, MethodCall, PythonFile, Reference, Surroundings } from './types.ts';

/** A test that may tell releases, interpreters or installed modules apart. */
const GUARD =
  /\bPY_?[23]\b|is_py|version_?info|__version__|\bsalt_?version|salt\.version|python_?version|\bhasattr\b|\bin __\w+__|TYPE_CHECKING|__main__/i;
const DOTTED = /^[A-Za-z_]\w*(?:\s*\.\s*\w+)*$/;
/** Deeper code is passed over, so that it cannot exhaust the stack. */
const MAX_DEPTH = 300;

/** Twice the length of Salt's own longest module. */
const MAX_CHARACTERS = 1_000_000;

/** Reads Python 2 or 3 without running it, once for each file. */
export const readPython = perSource((file): PythonFile => new Reader(file).read());

class Reader {
  private readonly imports: (Import & { readonly alias: string; readonly standsFor: string })[] = [];
  private readonly references: Omit<Reference, 'name' | 'origins'>[] = [];
  private readonly lookups: Lookup[] = [];
  private readonly methodCalls: MethodCall[] = [];
  private readonly oldSyntax: PythonFile['oldSyntax'][number][] = [];
  private readonly assigned = new Set<string>();
  private depth = 0;

  constructor(private readonly file: SourceFile) {}

  read(): PythonFile {
    const limit = this.file.text.length > MAX_CHARACTERS ? 'it has more than 1 million characters' : undefined;
    if (limit === undefined) this.visit(treeOf(this.file.text), { attempts: [], isGuarded: false, inFunction: false });
    const byAlias = groupBy(this.imports, ({ alias }) => alias);
    const references = this.references.map((reference) => {
      const [first = '', ...rest] = reference.written.split('.');
      const origins = byAlias.get(first) ?? [];
      const [meaning, ...others] = new Set(origins.map(({ standsFor }) => standsFor));
      const isClear = meaning !== undefined && others.length === 0 && !this.assigned.has(first);
      return { ...reference, origins, name: isClear ? [meaning, ...rest].join('.') : undefined };
    });
    const { imports, lookups, methodCalls, oldSyntax } = this;
    const bound = new Set([...this.assigned, ...byAlias.keys()]);
    return { imports, references, lookups, methodCalls, oldSyntax, bound, limit };
  }

  private visit(node: Node, surroundings: Surroundings): void {
    if (this.depth > MAX_DEPTH) return;
    const kind = oldSyntaxOf(node, this.file.text);
    if (kind) this.oldSyntax.push({ kind, span: this.span(node) });
    this.depth++;
    if (node.name === 'ImportStatement') this.readImport(node, surroundings);
    else if (node.name === 'TryStatement') this.readTry(node, surroundings);
    else if (node.name === 'VariableName') this.readName(node, surroundings);
    else if (node.name === 'MemberExpression') this.readMember(node, surroundings);
    else if (node.name === 'FunctionDefinition') {
      this.visitChildren(node, { ...surroundings, attempts: [], inFunction: true });
    } else this.visitChildren(node, surroundings);
    this.depth--;
  }

  private visitChildren(node: Node, outer: Surroundings): void {
    const isChoice =
      (node.name === 'ConditionalExpression' || node.name === 'BinaryExpression') && GUARD.test(this.text(node));
    let surroundings = isChoice ? { ...outer, isGuarded: true } : outer;
    for (const child of node.children) {
      const isTest = node.name === 'IfStatement' && child.name !== 'Body';
      if (isTest && GUARD.test(this.text(child))) surroundings = { ...surroundings, isGuarded: true };
      this.visit(child, surroundings);
      if (this.leavesOnGuard(child)) surroundings = { ...surroundings, isGuarded: true };
    }
  }

  /** `if six.PY3: return ...` guards the rest of its block. */
  private leavesOnGuard(node: Node): boolean {
    const body = node.name === 'IfStatement' ? childNamed(node, 'Body') : undefined;
    if (!body?.children.some(({ name }) => name === 'ReturnStatement' || name === 'RaiseStatement')) return false;
    return GUARD.test(this.file.text.slice(node.from, body.from));
  }

  private readTry(node: Node, outer: Surroundings): void {
    const { children } = node;
    const bodies = children.filter(({ name }) => name === 'Body');
    const clauses = bodies.map((body, index) => ({
      body,
      heading: children.filter(({ from }) => from >= (bodies[index - 1]?.to ?? 0) && from < body.from),
    }));
    const handlers = clauses.filter(
      ({ heading, body }) => heading[0]?.name === 'except' && !childNamed(body, 'RaiseStatement'),
    );
    const attempt: Attempt = {
      handles: new Set(
        handlers.flatMap(({ heading: [, caught] }) =>
          caught ? (this.text(caught).match(/\w+/g) ?? []) : 'BaseException',
        ),
      ),
      onlySetsFlags: handlers.every(({ body }) => /^:(?:\s*(?:#.*\n|\w+ *= *False\b))+\s*$/.test(this.text(body))),
      imports: [],
    };
    const inside: Record<string, Surroundings> = {
      try: { ...outer, attempts: [...outer.attempts, attempt] },
      except: { ...outer, follows: { attempt, when: 'failed' } },
      else: { ...outer, follows: { attempt, when: 'succeeded' } },
    };
    for (const { heading, body } of clauses) {
      for (const part of heading) this.visit(part, outer);
      this.visit(body, inside[heading[0]?.name ?? ''] ?? outer);
    }
  }

  private readImport(node: Node, surroundings: Surroundings): void {
    const children = node.children.filter(({ name }) => name !== '(' && name !== ')');
    const keyword = children.findIndex(({ name }) => name === 'import');
    const joined = (nodes: readonly Node[]): string => nodes.map((each) => this.text(each)).join('');
    const from = joined(children.slice(1, Math.max(keyword, 1)));
    for (const item of splitAt(children.slice(keyword + 1), ',')) {
      const [path = [], renamed] = splitAt(item, 'as');
      const written = joined(path);
      const name = [from, written].filter((part) => part !== '' && part !== '*').join('.');
      const alias = renamed ? joined(renamed) : (written.split('.')[0] ?? '');
      const span = this.file.span(path[0]?.from ?? node.from, path.at(-1)?.to ?? node.to);
      const found = { name, span, surroundings, alias, standsFor: renamed || from !== '' ? name : alias };
      this.imports.push(found);
      surroundings.attempts.at(-1)?.imports.push(found);
    }
  }

  private readName(node: Node, surroundings: Surroundings): void {
    if (node.parent?.name === 'ArgList' && node.nextSibling?.name === 'AssignOp') return;
    if (isBinding(node)) this.assigned.add(this.text(node));
    else this.addReference(node, surroundings);
  }

  private readMember(node: Node, surroundings: Surroundings): void {
    const [object, member] = [node.children[0], node.children.at(-1)];
    if (!object || !member) return;
    const call = this.callOf(node);
    if (call && member.name === 'PropertyName') {
      const [name, span] = [this.text(member), this.span(member)];
      this.methodCalls.push({ name, span, surroundings, call });
    }
    const literal = childNamed(member, 'String');
    const key = literal && /^\[\s*u?(['"])([\w.-]+)\1\s*\]$/.exec(this.text(member))?.[2];
    if (literal && key && object.name === 'VariableName' && !isTarget(node)) {
      this.lookups.push({ table: this.text(object), key, span: this.span(literal), surroundings, call });
    }
    if (DOTTED.test(this.text(node))) this.addReference(node, surroundings);
    else this.visitChildren(node, surroundings);
  }

  private addReference(node: Node, surroundings: Surroundings): void {
    const list = node.parent?.name === 'ArgList' && node.prevSibling?.name === '(' ? node.parent : undefined;
    const isSet = list?.prevSibling ? this.text(list.prevSibling) === 'setattr' : false;
    this.references.push({
      written: this.text(node).replace(/\s/g, ''),
      span: this.span(node),
      surroundings,
      isAssigned: isSet || isTarget(node),
      call: this.callOf(node),
    });
  }

  private callOf(callee: Node): Call | undefined {
    const list = callee.nextSibling;
    if (callee.parent?.name !== 'CallExpression' || list?.name !== 'ArgList') return undefined;
    const items = splitAt(list.children.slice(1, -1), ',');
    const named = items.flatMap(([first, second]) => (first && second?.name === 'AssignOp' ? [first] : []));
    return {
      keywords: new Map(named.map((name) => [this.text(name), this.span(name)])),
      spreads: items.some(([first]) => first?.name === '**'),
      hasNumberOrBoolean: items.some(
        (item) =>
          /^(?:Number|Boolean)$/.test(item.at(-1)?.name ?? '') &&
          (item.length === 1 || this.text(item[0]) === 'default'),
      ),
      isTested: /^(?:if|elif|while|not)$/.test(callee.parent.prevSibling?.name ?? ''),
      argumentsEnd: items.at(-1)?.at(-1)?.to,
    };
  }

  private text(node: Node | undefined): string {
    return node ? this.file.text.slice(node.from, node.to) : '';
  }

  private span(node: Node): Span {
    return this.file.span(node.from, node.to);
  }
}

/** Whether it stands to the left of an assignment's `=`. */
function isTarget(node: Node): boolean {
  const { parent } = node;
  return (
    parent?.name === 'AssignStatement' &&
    parent.children.some(({ name, from }) => name === 'AssignOp' && from >= node.to)
  );
}

function isBinding(node: Node): boolean {
  const { parent, prevSibling, nextSibling } = node;
  if (!parent || isTarget(node) || /^(?:def|class|as|for)$/.test(prevSibling?.name ?? '')) return true;
  if (parent.name === 'ParamList') return prevSibling?.name !== 'AssignOp';
  if (parent.name === 'TupleExpression') return isBinding(parent);
  if (parent.name === 'ForStatement') return node.to <= (childNamed(parent, 'in')?.from ?? 0);
  return parent.name === 'ScopeStatement' || (prevSibling?.name === ',' && nextSibling?.name === 'in');
}
