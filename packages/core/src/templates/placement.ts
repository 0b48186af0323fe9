import { memoize } from '../collections.ts';
import type { Body, Statement } from '../syntax/jinja/ast.ts';
import type { Placement } from './yaml-places.ts';
import type { UnicodeLiteral } from './unicode-literal.ts';
import { YamlScanner } from './yaml-scanner.ts';

export interface Layout {
  readonly placements: ReadonlyMap<Statement, Placement>;
  readonly unicodeLiterals: readonly (UnicodeLiteral & { readonly within: Statement })[];
}

/** Where each `{{ }}` would stand if the output were YAML. Each branch is read once, from where its `if` began. */
export const layoutOf = memoize((body: Body): Layout => {
  const placements = new Map<Statement, Placement>();
  const unicodeLiterals: Layout['unicodeLiterals'][number][] = [];

  const readBody = (statements: Body, scanner: YamlScanner): YamlScanner =>
    statements.reduce((current, statement) => readStatement(statement, current), scanner);

  const readStatement = (statement: Statement, scanner: YamlScanner): YamlScanner => {
    switch (statement.kind) {
      case 'text': {
        for (const literal of scanner.readText(statement.value, statement.start)) {
          unicodeLiterals.push({ ...literal, within: statement });
        }
        return scanner;
      }
      case 'output':
      case 'print':
        placements.set(statement, scanner.readOutput());
        return scanner;
      case 'if': {
        const bodies = [...statement.branches.map((branch) => branch.body), statement.otherwise];
        return YamlScanner.rejoin(bodies.map((each) => readBody(each, scanner.fork()))) ?? scanner;
      }
      case 'for':
        readBody(statement.otherwise, scanner.fork());
        return readBody(statement.body, scanner);
      case 'call-block':
        placements.set(statement, scanner.fork().readOutput());
        return readBody(statement.body, scanner);
      // What these print goes elsewhere, so each starts a document of its own.
      case 'macro':
      case 'load':
      case 'set-block':
        readBody(statement.body, new YamlScanner()).finish();
        return scanner;
      default:
        return 'body' in statement ? readBody(statement.body, scanner) : scanner;
    }
  };

  readBody(body, new YamlScanner()).finish();
  return { placements, unicodeLiterals };
});
