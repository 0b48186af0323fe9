import { escapeCharacter, type PatternNode, type PatternTree } from './pattern-tree.ts';

const MAX_LENGTH = 20_000;
const MAX_DEPTH = 50;
const CLASSES = 'dDsSwW';
const CONTROLS: Readonly<Record<string, string>> = { a: '\x07', f: '\f', n: '\n', r: '\r', t: '\t', v: '\v' };
const ANCHORS: Readonly<Record<string, string>> = { A: '^', Z: '$', b: '\\b', B: '\\B' };

/** Undefined where Python refuses it, or where it needs what we do not follow, such as a back reference. */
export function regexTree(source: string, ignoresCase = false): PatternTree | undefined {
  const flags = /^\^?\(\?([aisu]+)\)/.exec(source);
  try {
    if (source.length > MAX_LENGTH) throw new Unfollowed();
    const root = new RegexParser(source.slice(flags?.[0].length ?? 0)).parse();
    return { root, ignoresCase: ignoresCase || (flags?.[1]?.includes('i') ?? false) };
  } catch (error) {
    if (error instanceof Unfollowed) return undefined;
    throw error;
  }
}

class Unfollowed extends Error {}

class RegexParser {
  private at = 0;

  constructor(private readonly source: string) {}

  parse(): PatternNode {
    const root = this.choice(0);
    if (this.at < this.source.length) throw new Unfollowed();
    return root;
  }

  private take(token: RegExp): RegExpExecArray | null {
    token.lastIndex = this.at;
    const match = token.exec(this.source);
    if (match) this.at = token.lastIndex;
    return match;
  }

  private choice(depth: number): PatternNode {
    if (depth > MAX_DEPTH) throw new Unfollowed();
    const first = this.sequence(depth);
    const parts = [first];
    while (this.take(/\|/y)) parts.push(this.sequence(depth));
    return parts.length === 1 ? first : { kind: 'choice', parts };
  }

  private sequence(depth: number): PatternNode {
    const parts: PatternNode[] = [];
    while (!this.take(/(?=[|)])|$/y)) parts.push(this.repeated(this.atom(depth)));
    return { kind: 'sequence', parts };
  }

  /** A lazy repeat matches the same IDs as a greedy one. */
  private repeated(body: PatternNode): PatternNode {
    const match = this.take(/(?:([*+?])|\{(\d+)\}|\{(\d*),(\d*)\})\??/y);
    if (!match) return body;
    const [, sign, exact, low, high] = match;
    const min = sign === undefined ? Number(exact ?? low) : Number(sign === '+');
    const max = sign === '?' ? 1 : exact === undefined ? (high ? Number(high) : Infinity) : min;
    if (body.kind === 'anchor' || min > max) throw new Unfollowed();
    return { kind: 'repeat', body, min, max };
  }

  private atom(depth: number): PatternNode {
    if (this.take(/[*+?]|\{(?:\d+|\d*,\d*)\}/y)) throw new Unfollowed();
    const character = this.character();
    if (character === '(') return this.group(depth);
    if (character === '[') return this.set();
    if (character === '.') return { kind: 'set', source: '[^\\n]' };
    if (character === '^' || character === '$') return { kind: 'anchor', source: character };
    if (character !== '\\') return { kind: 'literal', character };
    const anchor = ANCHORS[this.take(/[AZbB]/y)?.[0] ?? ''];
    return anchor === undefined ? this.escape() : { kind: 'anchor', source: anchor };
  }

  private group(depth: number): PatternNode {
    const look = this.take(/\?(<?)([=!])/y);
    if (!look) this.take(/\?:|\?P<\w+>/y);
    const body = this.choice(depth + 1);
    if (!this.take(/\)/y)) throw new Unfollowed();
    if (look) return { kind: 'look', body, behind: look[1] === '<', negated: look[2] === '!' };
    return body.kind === 'sequence' ? body : { kind: 'sequence', parts: [body] };
  }

  private set(): PatternNode {
    let source = this.take(/\^/y) ? '^' : '';
    do {
      const low = this.member();
      const high = this.take(/-(?!\])/y) ? this.member() : low;
      if (low.kind === 'literal' && high.kind === 'literal' && low.character <= high.character) {
        source += `${escapeCharacter(low.character)}-${escapeCharacter(high.character)}`;
      } else if (low === high && low.kind === 'set') {
        source += low.source;
      } else {
        throw new Unfollowed();
      }
    } while (!this.take(/\]/y));
    return { kind: 'set', source: `[${source}]` };
  }

  private member(): PatternNode {
    const character = this.character();
    return character === '\\' ? this.escape() : { kind: 'literal', character };
  }

  private escape(): PatternNode {
    const code = this.take(/x[\da-fA-F]{2}|u[\da-fA-F]{4}/y)?.[0].slice(1);
    if (code !== undefined) return { kind: 'literal', character: String.fromCharCode(parseInt(code, 16)) };
    const character = this.character();
    if (CLASSES.includes(character)) return { kind: 'set', source: `\\${character}` };
    const control = CONTROLS[character];
    if (control === undefined && /[A-Za-z\d]/.test(character)) throw new Unfollowed();
    return { kind: 'literal', character: control ?? character };
  }

  private character(): string {
    const character = this.take(/./suy)?.[0];
    if (character === undefined) throw new Unfollowed();
    return character;
  }
}
