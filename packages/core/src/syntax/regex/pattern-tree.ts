/** A glob or a Python regular expression, as a tree. */
export type PatternNode =
  | { readonly kind: 'literal'; readonly character: string }
  /** `source` is a JavaScript expression for one character or, for an anchor, for none. */
  | { readonly kind: 'set' | 'anchor'; readonly source: string }
  | { readonly kind: 'sequence' | 'choice'; readonly parts: readonly PatternNode[] }
  | { readonly kind: 'repeat'; readonly body: PatternNode; readonly min: number; readonly max: number }
  | { readonly kind: 'look'; readonly body: PatternNode; readonly behind: boolean; readonly negated: boolean };

export interface PatternTree {
  /** It must match at the start of the ID, and need not reach the end. */
  readonly root: PatternNode;
  readonly ignoresCase: boolean;
}

export const END: PatternNode = { kind: 'anchor', source: '$' };

export function escapeCharacter(character: string): string {
  return /\w/.test(character) ? character : `\\u{${(character.codePointAt(0) ?? 0).toString(16)}}`;
}

/** Python's `fnmatch`. */
export function globTree(glob: string, ignoresCase: boolean): PatternTree {
  const steps = glob.match(/\[(?:!.|[^!])[^\]]{0,255}\]|\*+|./gsu) ?? [];
  return { root: { kind: 'sequence', parts: [...steps.map(globStep), END] }, ignoresCase };
}

function globStep(step: string): PatternNode {
  const anything: PatternNode = { kind: 'set', source: '[^]' };
  if (step.startsWith('*')) return { kind: 'repeat', body: anything, min: 0, max: Infinity };
  if (step === '?') return anything;
  if (step.length < 3) return { kind: 'literal', character: step };
  const negated = step[1] === '!';
  const ranges = Array.from(step.slice(negated ? 2 : 1, -1).matchAll(/(.)(?:-(.))?/gsu), ([, low = '', high = low]) =>
    (low.codePointAt(0) ?? 0) > (high.codePointAt(0) ?? 0) ? '' : `${escapeCharacter(low)}-${escapeCharacter(high)}`,
  );
  return { kind: 'set', source: `[${negated ? '^' : ''}${ranges.join('')}]` };
}
