import type { Node } from './nodes.ts';
import type { OldSyntax } from './types.ts';

/** Whether a node is, beyond doubt, of Python 2's syntax alone. */
export function oldSyntaxOf(node: Node, source: string): OldSyntax | undefined {
  const ahead = (): string => source.slice(node.from, node.to + 40);
  switch (node.name) {
    case 'print':
      return /^print[ \t]+(?!(?:if|in|is|and|or|else)\b)['"\w{]/.test(ahead()) ? 'print' : undefined;
    case 'VariableName':
      if (node.parent?.name === 'ExpressionStatement' && /^exec[ \t]+['"\w]/.test(ahead())) return 'exec';
      return /^ur['"]/i.test(ahead()) ? 'ur' : undefined;
    case 'Number':
      if (/^0+[1-7][0-7]*$/.test(source.slice(node.from, node.to))) return 'octal';
      return /^\d+L\b/.test(ahead()) ? 'long' : undefined;
    case 'CompareOp':
      return ahead().startsWith('<>') ? 'not-equal' : undefined;
    case ',':
      if (node.parent?.name === 'RaiseStatement') return 'raise-comma';
      // Python 3.14 reads `except A, B:` as two exceptions, and only a variable's name is in lower case.
      return node.parent?.name === 'TryStatement' && /^, *[a-z_]+ *:/.test(ahead()) ? 'except-comma' : undefined;
    default:
      return undefined;
  }
}
