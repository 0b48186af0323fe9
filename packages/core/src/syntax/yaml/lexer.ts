import { Lexer } from 'yaml';

interface LexerInternals {
  /** The indentation that the next line needs to continue the current node. */
  indentNext: number;
  charAt(distance: number): string | undefined;
  parseLineStart: Step;
  parseQuotedScalar: Step;
  parseFlowCollection: Step;
}
type Step = (this: LexerInternals) => Generator<string, unknown>;

/**
 * YAML 1.2 wants the later lines of a quoted string or a flow collection indented; PyYAML does not care, and working
 * files rely on that. `yaml` has no option for it, so this reaches into its lexer, whose version is pinned.
 */
export function lenientLexer(): Lexer {
  const lexer = new Lexer();
  const internals = lexer as unknown as LexerInternals;
  internals.parseQuotedScalar = ignoringIndentation(internals.parseQuotedScalar);
  internals.parseFlowCollection = ignoringIndentation(internals.parseFlowCollection);
  internals.parseLineStart = ignoringEmptyLines(internals.parseLineStart);
  return lexer;
}

function ignoringIndentation(step: Step): Step {
  return function* () {
    const { indentNext } = this;
    this.indentNext = 0;
    const next = yield* step.call(this);
    this.indentNext = indentNext;
    return next;
  };
}

/** The library lets a comment or a blank line lower the indentation, so that a value below it swallows the next key. */
function ignoringEmptyLines(step: Step): Step {
  return function* () {
    const { indentNext } = this;
    let spaces = 0;
    while (this.charAt(spaces) === ' ') spaces++;
    const isEmpty = /[#\r\n]/.test(this.charAt(spaces) ?? '');
    const next = yield* step.call(this);
    if (isEmpty) this.indentNext = indentNext;
    return next;
  };
}
