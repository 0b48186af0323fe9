import { forEachChild, parse, type ParsedScript, type SyntaxNode } from 'unbash';
import { perSource } from '../../source/source-file.ts';

// The only module that imports unbash, whose node shapes change between major versions.
export type * as Shell from 'unbash';

export interface ShellSyntaxError {
  readonly message: string;
  readonly offset: number;
  /** The script may be fine, but it is beyond what we read. The message is then a clause that says why. */
  readonly overLimit?: boolean;
}

export interface ParsedShell {
  readonly script: ParsedScript;
  /** In order of position, including those inside substitutions. Later ones often follow from the first. */
  readonly errors: readonly ShellSyntaxError[];
}

/** Several times the largest bootstrap script. A tree takes up to 200 times the memory of its text. */
const MAX_CHARACTERS = 1_000_000;
const TOO_DEEP = 'it is nested too deeply';

/** Parses a file once. The grammar is Bash's, which accepts more than POSIX sh. */
export const parseShell = perSource((file): ParsedShell => parseShellText(file.text));

export function parseShellText(text: string): ParsedShell {
  if (text.length > MAX_CHARACTERS) return unparsed('it has more than 1 million characters', true);
  try {
    const script = parse(text);
    return { script, errors: errorsWithin(script) };
  } catch (error) {
    return error instanceof RangeError ? unparsed(TOO_DEEP, true) : unparsed('not readable as a shell script', false);
  }
}

function unparsed(message: string, overLimit: boolean): ParsedShell {
  return { script: parse(''), errors: [{ message, offset: 0, overLimit }] };
}

/**
 * Visits `root` and all below it in source order; returning false skips a node's children.
 * Backticks that hold escapes are parsed from a decoded copy, so positions inside them do not index the file:
 * `place` is then the whole substitution, and otherwise the node itself.
 */
export function walkShell(root: SyntaxNode, visit: (node: SyntaxNode, place: SyntaxNode) => unknown): void {
  const walk = (node: SyntaxNode, anchor: SyntaxNode | undefined): void => {
    if (visit(node, anchor ?? node) === false) return;
    forEachChild(node, (child) => {
      walk(child, anchor ?? (child.type === 'Script' && child.source !== undefined ? node : undefined));
    });
  };
  walk(root, undefined);
}

function errorsWithin(script: ParsedScript): ShellSyntaxError[] {
  const errors: ShellSyntaxError[] = [];
  walkShell(script, (node, place) => {
    // A word's parts are parsed on first use, and only a substitution can hold an error of its own.
    if (node.type === 'Word') return /[(`]/.test(node.text);
    if (node.type !== 'Script') return true;
    for (const { message, pos } of node.errors ?? []) {
      const offset = place === node ? pos : place.pos;
      errors.push(
        /too deep|depth/.test(message) ? { message: TOO_DEEP, offset, overLimit: true } : { message, offset },
      );
    }
    return true;
  });
  return errors.sort((a, b) => a.offset - b.offset);
}
