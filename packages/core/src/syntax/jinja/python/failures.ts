/** Python raises here, on every version that Salt has run on. The message never quotes a value. */
export class PythonError extends Error {}

/** Rendering is abandoned. */
export class LimitReached extends Error {}

/** The result is unknown: an operand is, or the case is not modelled, or versions disagree on it. */
export class Unmodelled extends Error {}

let sharedUnmodelled: Unmodelled | undefined;

export function unmodelled(): never {
  // This is ordinary control flow, and capturing a stack each time would dominate its cost.
  sharedUnmodelled ??= new Unmodelled();
  throw sharedUnmodelled;
}
