import type { Range } from '../../../source/range.ts';
import type { JinjaError } from '../ast.ts';

/** Abandons the current tag. Messages never quote strings or template text, which may hold a secret. */
export class SyntaxFailure extends Error {
  readonly detail: JinjaError;

  constructor({ start, end }: Range, message: string) {
    super(message);
    this.detail = { start, end, message };
  }
}
