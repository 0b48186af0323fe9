import { Unmodelled } from '../stops.ts';
import { textCache } from './cache.ts';
import { Matcher } from './matcher.ts';
import { ANY_CHARACTER, classMembers, literal, readBracket, type Pattern } from './tree.ts';

export type RegexSyntax = 'basic' | 'extended' | 'perl' | 'fixed';

export interface RegexOptions {
  readonly syntax: RegexSyntax;
  readonly ignoreCase?: boolean;
  /** `\n` and `\t` stand for those characters, as in sed and awk. */
  readonly controlEscapes?: boolean;
}

const CONTROLS: Readonly<Record<string, string>> = { n: '\n', t: '\t', r: '\r' };
const SHORTHANDS: Readonly<Record<string, string>> = { w: 'alnum', s: 'space', d: 'digit' };
const cached = textCache<Matcher>();

/** GNU's dialects. Throws `Unmodelled` for a pattern that is invalid or that uses more than they have in common. */
export function compileRegex(source: string, options: RegexOptions): Matcher {
  const { syntax, ignoreCase = false, controlEscapes = false } = options;
  return cached(
    `${syntax}${Number(ignoreCase)}${Number(controlEscapes)}${source}`,
    () => new Matcher(new RegexParser(source, options).parse(), syntax !== 'perl'),
  );
}

class RegexParser {
  private at = 0;
  private groups = 0;

  constructor(
    private readonly source: string,
    private readonly options: RegexOptions,
  ) {}

  parse(): Pattern {
    if (this.options.syntax === 'fixed') {
      return { kind: 'sequence', items: this.source.split('').map((character) => this.literal(character)) };
    }
    const pattern = this.choice();
    return this.at < this.source.length ? this.giveUp() : pattern;
  }

  private choice(): Pattern {
    const items = [this.sequence()];
    while (this.take('|')) items.push(this.sequence());
    return items.length === 1 && items[0] ? items[0] : { kind: 'choice', items };
  }

  private sequence(): Pattern {
    const items: Pattern[] = [];
    while (!this.atEndOfBranch()) {
      const item = this.atom(items.length === 0);
      items.push(item.kind === 'start' ? item : this.repeated(item));
    }
    return { kind: 'sequence', items };
  }

  private repeated(item: Pattern): Pattern {
    const range = this.range();
    if (!range) return item;
    // Lazy and possessive repeats.
    if (this.options.syntax === 'perl' && (this.sees('?') || this.sees('+'))) this.giveUp();
    return this.repeated({ kind: 'repeat', item, min: range[0], max: range[1] });
  }

  private range(): [number, number] | undefined {
    if (this.take('*')) return [0, Infinity];
    if (this.take('+')) return [1, Infinity];
    if (this.take('?')) return [0, 1];
    if (!this.take('{')) return undefined;
    const [written, min = '', comma, max] = /^(\d*)(,)?(\d*)/.exec(this.source.slice(this.at)) ?? [''];
    this.at += written.length;
    if (written === '' || !this.take('}')) this.giveUp();
    return [Number(min), comma ? (max ? Number(max) : Infinity) : Number(min)];
  }

  private atom(isFirst: boolean): Pattern {
    const { syntax, ignoreCase } = this.options;
    if (this.take('(')) {
      const index = ++this.groups;
      const item = this.choice();
      return this.take(')') ? { kind: 'group', item, index } : this.giveUp();
    }
    if (syntax !== 'basic' && '*+?{'.includes(this.source.charAt(this.at))) this.giveUp();
    const character = this.source.charAt(this.at++);
    if (character === '.') return ANY_CHARACTER;
    if (character === '\\') return this.escape(this.source.charAt(this.at++));
    if (character === '^' && (isFirst || syntax !== 'basic')) return { kind: 'start' };
    if (character === '$' && (this.atEndOfBranch() || syntax !== 'basic')) return { kind: 'end' };
    if (character !== '[') return this.literal(character);
    const escape = (escaped: string): string | undefined =>
      this.control(escaped) ?? (syntax === 'perl' ? (this.shorthand(escaped) ?? escaped) : undefined);
    const bracket = readBracket(this.source, this.at - 1, { negators: '^', escape, ignoreCase }) ?? this.giveUp();
    this.at = bracket.end;
    return bracket.pattern;
  }

  private escape(character: string): Pattern {
    if (/[1-9]/.test(character)) {
      return Number(character) > this.groups ? this.giveUp() : { kind: 'backreference', index: Number(character) };
    }
    if (character === 'b') return { kind: 'boundary' };
    if (character === 'K' && this.options.syntax === 'perl') return { kind: 'keep' };
    const members = this.shorthand(character.toLowerCase());
    if (members !== undefined) {
      const wanted = character === character.toLowerCase();
      return { kind: 'character', test: (code) => members.includes(String.fromCharCode(code)) === wanted };
    }
    const control = this.control(character);
    if (control === undefined && /^[A-Za-z0<>`']?$/.test(character)) this.giveUp();
    return literal(control ?? character);
  }

  private shorthand(letter: string): string | undefined {
    const name = letter === 'd' && this.options.syntax !== 'perl' ? undefined : SHORTHANDS[letter];
    return name && `${classMembers(name) ?? ''}${letter === 'w' ? '_' : ''}`;
  }

  private control(letter: string): string | undefined {
    return this.options.controlEscapes || this.options.syntax === 'perl' ? CONTROLS[letter] : undefined;
  }

  private literal(character: string): Pattern {
    if (!this.options.ignoreCase) return literal(character);
    const codes = [character.toLowerCase().charCodeAt(0), character.toUpperCase().charCodeAt(0)];
    return { kind: 'character', test: (code) => codes.includes(code) };
  }

  private atEndOfBranch(): boolean {
    return this.at >= this.source.length || this.sees('|') || this.sees(')');
  }

  /** Basic expressions write every operator but `*` with a backslash. */
  private spell(operator: string): string {
    return this.options.syntax === 'basic' && operator !== '*' ? `\\${operator}` : operator;
  }

  private sees(operator: string): boolean {
    return this.source.startsWith(this.spell(operator), this.at);
  }

  private take(operator: string): boolean {
    if (!this.sees(operator)) return false;
    this.at += this.spell(operator).length;
    return true;
  }

  private giveUp(): never {
    throw new Unmodelled('a regular expression');
  }
}
