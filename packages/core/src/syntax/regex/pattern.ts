import { remember } from '../../collections.ts';
import { escapeCharacter, type PatternNode, type PatternTree } from './pattern-tree.ts';

/** A test of an ID, with the text that every match starts and ends with, for indexing. */
export interface Pattern {
  readonly prefix: string;
  readonly suffix: string;
  matches(id: string): boolean;
}

const USUAL_LENGTH = 64;
const MAX_NATIVE_PATHS = 300_000;

/**
 * JavaScript's own engine is fast but backtracks, so it gets only patterns whose worst case is known to be small.
 * The others are matched in polynomial time, whatever they hold.
 */
export function compilePattern({ root, ignoresCase }: PatternTree): Pattern {
  const flags = ignoresCase ? 'iuy' : 'uy';
  const native = pathsThrough(root) <= MAX_NATIVE_PATHS ? new RegExp(sourceOf(root), flags) : undefined;
  const leaves = new Map<PatternNode, RegExp>();
  const leafOf = (node: PatternNode): RegExp => remember(leaves, node, () => new RegExp(sourceOf(node), flags));
  const steps = root.kind === 'sequence' && !ignoresCase ? root.parts : [];
  const endsAtEnd = isAnchor(steps.at(-1), '$');
  const required = literalRuns(steps).reduce((longest, run) => (run.length > longest.length ? run : longest), '');
  return {
    prefix: literalRuns(isAnchor(steps[0], '^') ? steps.slice(1) : steps)[0] ?? '',
    suffix: endsAtEnd ? (literalRuns(steps.slice(0, -1)).at(-1) ?? '') : '',
    matches(id) {
      if (!id.includes(required)) return false;
      if (!native || id.length > USUAL_LENGTH) return new Search(id, leafOf).ends(root, 0) !== 0n;
      native.lastIndex = 0;
      return native.test(id);
    },
  };
}

function isAnchor(node: PatternNode | undefined, source: string): boolean {
  return node?.kind === 'anchor' && node.source === source;
}

/** The text between the steps that are not literal, empty stretches included. */
function literalRuns(steps: readonly PatternNode[]): string[] {
  const runs = [''];
  for (const step of steps) runs.push(step.kind === 'literal' ? `${runs.pop() ?? ''}${step.character}` : '');
  return runs;
}

/** At most how many ways a backtracking search can try on an ID of the usual length. */
function pathsThrough(node: PatternNode): number {
  switch (node.kind) {
    case 'sequence':
      return node.parts.reduce((total, part) => total * pathsThrough(part), 1);
    case 'choice':
      return node.parts.reduce((total, part) => total + pathsThrough(part), 0);
    case 'look':
      return pathsThrough(node.body);
    case 'repeat': {
      if (node.min > USUAL_LENGTH) return Infinity;
      const most = Math.min(node.max, node.min + USUAL_LENGTH);
      const isSimple = node.body.kind === 'literal' || node.body.kind === 'set';
      return (most - node.min + 1) * (isSimple ? 1 : Math.max(2, pathsThrough(node.body)) ** most);
    }
    default:
      return 1;
  }
}

function sourceOf(node: PatternNode): string {
  switch (node.kind) {
    case 'literal':
      return escapeCharacter(node.character);
    case 'sequence':
      return node.parts.map(sourceOf).join('');
    case 'choice':
      return `(?:${node.parts.map(sourceOf).join('|')})`;
    case 'repeat':
      return `(?:${sourceOf(node.body)}){${node.min},${node.max > 1e6 ? '' : node.max}}`;
    case 'look':
      return `(?${node.behind ? '<' : ''}${node.negated ? '!' : '='}${sourceOf(node.body)})`;
    default:
      return node.source;
  }
}

/** A set of offsets into the ID, one bit for each. */
type Offsets = bigint;

const only = (offset: number): Offsets => 1n << BigInt(offset);

/** Finds where each node can end from each start, and finds it only once. */
class Search {
  private readonly found = new Map<PatternNode, (Offsets | undefined)[]>();

  constructor(
    private readonly id: string,
    private readonly leafOf: (node: PatternNode) => RegExp,
  ) {}

  ends(node: PatternNode, start: number): Offsets {
    return (remember(this.found, node, () => [])[start] ??= this.search(node, start));
  }

  private search(node: PatternNode, start: number): Offsets {
    switch (node.kind) {
      case 'sequence':
        return node.parts.reduce((starts, part) => this.advance(part, starts), only(start));
      case 'choice':
        return node.parts.reduce((ends, part) => ends | this.ends(part, start), 0n);
      case 'repeat':
        return this.repeat(node, start);
      case 'look': {
        const ends = node.behind
          ? this.advance(node.body, only(start + 1) - 1n) & only(start)
          : this.ends(node.body, start);
        return (ends === 0n) === node.negated ? only(start) : 0n;
      }
      default: {
        const leaf = this.leafOf(node);
        leaf.lastIndex = start;
        return leaf.test(this.id) ? only(leaf.lastIndex) : 0n;
      }
    }
  }

  private repeat({ body, min, max }: Extract<PatternNode, { kind: 'repeat' }>, start: number): Offsets {
    let frontier = only(start);
    // Past the length of the ID, a further round can only be an empty one.
    for (let round = 0; round < Math.min(min, this.id.length + 1); round++) {
      const next = this.advance(body, frontier);
      if (next === frontier) break;
      frontier = next;
    }
    let ends = frontier;
    for (let round = min; round < max && frontier !== 0n; round++) {
      frontier = this.advance(body, frontier) & ~ends;
      ends |= frontier;
    }
    return ends;
  }

  private advance(node: PatternNode, starts: Offsets): Offsets {
    const bits = starts.toString(2);
    let ends = 0n;
    for (let at = bits.indexOf('1'); at !== -1; at = bits.indexOf('1', at + 1)) {
      ends |= this.ends(node, bits.length - 1 - at);
    }
    return ends;
  }
}
