import ts from 'typescript';

/**
 * In Node 20, each object made by `{ ...old, added }` gets a hidden class of its own, so making it and every later read
 * of it take ten times as long. V8 does that only for a spread in first place, so this puts an empty one there.
 */
export function withSharedShapes(code: string): string {
  const parts: string[] = [];
  let copiedUpTo = 0;
  const visit = (node: ts.Node): void => {
    const [first, second] = ts.isObjectLiteralExpression(node) ? node.properties : [];
    if (first && second && ts.isSpreadAssignment(first)) {
      parts.push(code.slice(copiedUpTo, first.pos), '...null,');
      copiedUpTo = first.pos;
    }
    ts.forEachChild(node, visit);
  };
  visit(ts.createSourceFile('bundle.js', code, ts.ScriptTarget.Latest));
  return parts.join('') + code.slice(copiedUpTo);
}
