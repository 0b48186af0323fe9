import { groupBy } from '../../collections.ts';
import { perSource, type SourceFile } from '../../source/source-file.ts';
import { callAt } from './calls.ts';
import { Conditions } from './conditions.ts';
import { ExpressionReader, type NameUse } from './expressions.ts';
import { oldStatement } from './old-syntax.ts';
import { statementsOf, type Clause } from './statements.ts';
import { splitAt, tokenize, type Token } from './tokens.ts';
import type { Attempt, Import, PythonFile, Reference, Surroundings } from './types.ts';

interface NamedImport extends Import {
  readonly alias: string;
  readonly standsFor: string;
}

/** Twice the length of Salt's own longest module. */
const MAX_CHARACTERS = 1_000_000;
const TOP: Surroundings = { attempts: [], isGuarded: false, isForSomeHosts: false, inFunction: false };

/** Reads Python 2 or 3 without running it, once for each file. */
export const readPython = perSource((file): PythonFile => {
  const limit = file.text.length > MAX_CHARACTERS ? 'it has more than 1 million characters' : undefined;
  return { ...new Reader(file, limit === undefined ? file.text : '').read(), limit };
});

class Reader {
  private readonly imports: NamedImport[] = [];
  private readonly conditions: Conditions;
  private readonly expressions: ExpressionReader;

  constructor(
    private readonly file: SourceFile,
    private readonly text: string,
  ) {
    this.conditions = new Conditions(text);
    this.expressions = new ExpressionReader(file, this.conditions);
  }

  read(): PythonFile {
    this.readBlock(statementsOf(tokenize(this.text).lines), TOP);
    const { file, imports } = this;
    const { names, assigned, lookups, methodCalls, oldSyntax } = this.expressions;
    const byAlias = groupBy(imports, ({ alias }) => alias);
    return {
      imports,
      references: names
        .filter(({ first }) => byAlias.has(first) || !assigned.has(first))
        .map((use) => this.referenceOf(use, byAlias.get(use.first) ?? [])),
      lookups,
      methodCalls,
      oldSyntax: oldSyntax.map(({ kind, start, end }) => ({ kind, span: file.span(start, end) })),
      bound: new Set([...assigned, ...byAlias.keys()]),
    };
  }

  private referenceOf(use: NameUse, origins: readonly NamedImport[]): Reference {
    const { first, tokens, from, to, surroundings, isAssigned } = use;
    const written = to === from + 1 ? first : joined(tokens.slice(from, to));
    const meaning = origins[0]?.standsFor;
    const isClear = origins.every(({ standsFor }) => standsFor === meaning) && !this.expressions.assigned.has(first);
    return {
      written,
      name: meaning !== undefined && isClear ? meaning + written.slice(first.length) : undefined,
      origins,
      span: this.file.span(tokens[from]?.start ?? 0, tokens[to - 1]?.end ?? 0),
      surroundings,
      isAssigned,
      call: meaning === undefined ? undefined : callAt(this.file, tokens, from, to),
    };
  }

  private readBlock(statements: readonly Clause[], outer: Surroundings): void {
    let surroundings = outer;
    for (const statement of statements) {
      const { first, tokens, body } = statement;
      if (first === 'try') this.readTry(statement, surroundings);
      else if (first === 'import' || first === 'from') this.readImport(tokens, surroundings);
      else if (first === 'def' || first === 'class') this.readDefinition(statement, surroundings);
      else this.readClauses(statement, surroundings);
      // `if six.PY3: return ...` decides over the rest of its block.
      if (first === 'if' && body.some((each) => each.first === 'return' || each.first === 'raise')) {
        surroundings = this.conditions.under(tokens, surroundings);
      }
    }
  }

  private readClauses(statement: Clause, outer: Surroundings): void {
    let surroundings = outer;
    for (const clause of [statement, ...statement.later]) {
      this.readHeading(clause, surroundings);
      if (statement.first === 'if') surroundings = this.conditions.under(clause.tokens, surroundings);
      if (clause.body.length > 0) this.readBlock(clause.body, surroundings);
    }
  }

  private readHeading(clause: Clause, surroundings: Surroundings): void {
    const { first, tokens, body } = clause;
    const old = oldStatement(clause, this.text);
    if (old) this.expressions.oldSyntax.push(old);
    if (body.length > 0 && (first === 'match' || first === 'case')) {
      this.expressions.read(tokens.slice(1), surroundings, first === 'case');
      return;
    }
    let start = 0;
    for (let index = 0; index < tokens.length && tokens[index]?.text !== 'lambda'; index++) {
      if (tokens[index]?.text !== '=') continue;
      this.expressions.read(tokens.slice(start, index), surroundings, true);
      start = index + 1;
    }
    const isDeclaration = start === 0 && tokens[1]?.text === ':';
    this.expressions.read(start === 0 ? tokens : tokens.slice(start), surroundings, isDeclaration);
  }

  private readDefinition({ first, tokens, body }: Clause, outer: Surroundings): void {
    const isFunction = first === 'def';
    const surroundings = isFunction ? { ...outer, attempts: [], inFunction: true } : outer;
    if (tokens[1]) this.expressions.assigned.add(tokens[1].text);
    const after = tokens.slice(2);
    const arrow = after.findIndex(({ text }) => text === '->');
    for (const { text, inner } of arrow === -1 ? after : after.slice(0, arrow)) {
      this.expressions.read(inner, surroundings, isFunction || text === '[');
    }
    if (arrow !== -1) this.expressions.read(after.slice(arrow + 1), surroundings);
    this.readBlock(body, surroundings);
  }

  private readTry(statement: Clause, outer: Surroundings): void {
    const attempt = attemptOf(statement, this.text);
    this.readBlock(statement.body, { ...outer, attempts: [...outer.attempts, attempt] });
    for (const clause of statement.later) {
      const when = clause.first === 'except' ? 'failed' : 'succeeded';
      this.readHeading(clause, outer);
      this.readBlock(clause.body, clause.first === 'finally' ? outer : { ...outer, follows: { attempt, when } });
    }
  }

  private readImport(tokens: readonly Token[], surroundings: Surroundings): void {
    const keyword = tokens.findIndex(({ text }) => text === 'import');
    if (keyword === -1) return;
    const from = joined(tokens.slice(1, Math.max(keyword, 1)));
    const listed = tokens.slice(keyword + 1);
    for (const item of splitAt(listed[0]?.kind === 'group' ? listed[0].inner : listed, ',')) {
      const [path, renamed] = splitAt(item, 'as');
      if (!path?.[0]) continue;
      const written = joined(path);
      const name = [from, written].filter((part) => part !== '' && part !== '*').join('.');
      const alias = renamed ? joined(renamed) : path[0].text;
      const span = this.file.span(path[0].start, (path.at(-1) ?? path[0]).end);
      const found = { name, span, surroundings, alias, standsFor: renamed || from !== '' ? name : alias };
      this.imports.push(found);
      surroundings.attempts.at(-1)?.imports.push(found);
    }
  }
}

function attemptOf({ later }: Clause, text: string): Attempt {
  const handlers = later.filter(
    ({ first, body }) => first === 'except' && !body.some((each) => each.first === 'raise'),
  );
  const caughtBy = ({ tokens }: Clause): string[] => {
    const caught = splitAt(tokens.slice(1), 'as')[0];
    return caught ? (text.slice(caught[0]?.start, caught.at(-1)?.end).match(/\w+/g) ?? []) : ['BaseException'];
  };
  const setsFlag = ({ tokens }: Clause): boolean => tokens.length === 3 && joined(tokens.slice(1)) === '=False';
  return {
    handles: new Set(handlers.flatMap(caughtBy)),
    onlySetsFlags: handlers.every(({ body }) => body.every(setsFlag)),
    imports: [],
  };
}

function joined(tokens: readonly Token[]): string {
  return tokens.map(({ text }) => text).join('');
}
