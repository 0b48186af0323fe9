import { Unmodelled } from './stops.ts';

/*
 * What is not modelled flows through a script like any other value, and matters only once a choice depends on it.
 * In text it is one private-use character, and as an exit status a negative number. Both index its origin.
 */

export interface Origin {
  /** A noun phrase, such as `the command "curl"`. */
  readonly what: string;
  readonly offset?: number;
}

const FIRST = 0xe000;
const CAPACITY = 0xf8ff - FIRST;
const MARK = /[\uE000-\uF8FF]/;

export function isUnknown(text: string): boolean {
  return MARK.test(text);
}

/** The unknown status that stands for the first unknown in these texts, if there is one. */
export function unknownIn(texts: readonly string[]): number | undefined {
  for (const text of texts) {
    const at = text.search(MARK);
    if (at !== -1) return FIRST - 1 - text.charCodeAt(at);
  }
  return undefined;
}

export function statusText(status: number): string {
  return status < 0 ? String.fromCharCode(FIRST - 1 - status) : String(status);
}

export function withoutUnknowns(text: string, replacement: string): string {
  return text.replace(new RegExp(MARK, 'g'), replacement);
}

export class Unknowns {
  private readonly origins: Origin[] = [];

  /** A new unknown status. `statusText` makes text of it. */
  add(origin: Origin): number {
    if (this.origins.length < CAPACITY) this.origins.push(origin);
    return -this.origins.length;
  }

  originOf(status: number): Origin {
    return this.origins[-status - 1] ?? { what: 'a private-use character' };
  }

  /** Stops the run unless all of the texts are known. */
  require(...texts: string[]): void {
    const status = unknownIn(texts);
    if (status === undefined) return;
    const { what, offset } = this.originOf(status);
    throw new Unmodelled(what, offset);
  }
}
