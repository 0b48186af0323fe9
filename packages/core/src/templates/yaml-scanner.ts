import { UNKNOWN_TEXT } from '../syntax/jinja/index.ts';
import { idleStretch } from './idle-stretch.ts';
import { asUnicodeLiteral, type UnicodeLiteral } from './unicode-literal.ts';
import type { Placement, YamlKey } from './yaml-places.ts';

/** `folded` follows a line that ended in an unquoted scalar, which the next line may continue. */
type Mode = 'start' | 'plain' | 'folded' | 'single' | 'double' | 'escape' | 'closed' | 'comment' | 'header' | 'block';

type OpenPlacement = { -readonly [Field in keyof Placement]: Placement[Field] };

const SPACES = / */y;
const WORD = /[\w./-]*/y;
const REST_OF_LINE = /[^\r\n]*/y;
const MAX_TOKEN_LENGTH = 1000;

/**
 * Follows YAML one character at a time, just far enough to say what the next character would be a part of. A parser
 * needs one whole rendering; this can be forked at an `if`, and never fails.
 */
export class YamlScanner {
  private mode: Mode = 'start';
  private column = 0;
  private isIndenting = true;
  private flowDepth = 0;
  /** A `:` or `-`, whose meaning depends on the character after it. */
  private indicator = '';
  private token = '';
  private tokenColumn = 0;
  private tokenOffset = 0;
  /** The column of the key or dash that the current node belongs to. */
  private ownerColumn = -1;
  private blockColumn: number | undefined = undefined;
  private key: YamlKey | undefined = undefined;
  private isItem = false;
  /** Outputs that are a whole value unless more text follows. */
  private pending: readonly OpenPlacement[] = [];
  private literals: UnicodeLiteral[] = [];

  fork(): YamlScanner {
    return Object.assign(new YamlScanner(), this);
  }

  /** Goes on from the first branch, with the undecided outputs of all. */
  static rejoin(branches: readonly YamlScanner[]): YamlScanner | undefined {
    const [first] = branches;
    if (first) first.pending = [...new Set(branches.flatMap(({ pending }) => pending))];
    return first;
  }

  readText(text: string, offset: number): UnicodeLiteral[] {
    this.literals = [];
    const idle = idleStretch(text);
    for (let index = 0; index < text.length; index++) {
      if (index === idle?.start) {
        Object.assign(this, new YamlScanner(), { literals: this.literals });
        index = idle.end;
      }
      if (this.indicator === '') index = this.readRun(text, index);
      if (index < text.length) this.read(text.charAt(index), offset + index);
    }
    // The text may be the last, and a scalar that closes its quotes is complete.
    if (this.mode === 'plain') this.noteLiteral();
    return this.literals;
  }

  readOutput(): Placement {
    this.settleIndicator(UNKNOWN_TEXT);
    this.endIndentation(UNKNOWN_TEXT);
    const position = this.position();
    this.read(UNKNOWN_TEXT, -1);
    const placement = { position, key: this.key, isItem: this.isItem };
    if (position === 'value') this.pending = [placement];
    return placement;
  }

  finish(): void {
    this.read('\n', -1);
  }

  private position(): Placement['position'] {
    if (this.mode === 'start') return 'value';
    if (this.mode === 'block' || this.mode === 'comment') return this.mode;
    return ['single', 'double', 'escape'].includes(this.mode) ? 'quoted' : 'text';
  }

  /** Takes in one step the characters that decide nothing, and returns the index after them. */
  private readRun(text: string, from: number): number {
    const { isIndenting, mode } = this;
    const isSkipped = mode === 'block' || mode === 'comment';
    const run = isIndenting ? SPACES : mode === 'plain' ? WORD : isSkipped ? REST_OF_LINE : undefined;
    if (!run) return from;
    run.lastIndex = from;
    run.test(text);
    const end = run.lastIndex;
    if (run === WORD && end > from) this.extend(text.slice(from, end));
    this.column += end - from;
    return end;
  }

  private read(character: string, offset: number): void {
    if (character === '\r') return;
    this.settleIndicator(character);
    if (character === '\n') {
      this.endLine();
      return;
    }
    if (character !== ' ' && character !== '\t') this.endIndentation(character);
    if (!this.isIndenting) this.readInLine(character, offset);
    this.column++;
  }

  private readInLine(character: string, offset: number): void {
    switch (this.mode) {
      case 'start':
        this.startNode(character, offset);
        break;
      case 'plain':
      case 'closed':
        if (character === ':') this.indicator = character;
        else if (character === '#' && /\s$/.test(this.token.slice(-1))) this.endScalar('comment');
        else if (this.flowDepth > 0 && ',]}'.includes(character)) this.readFlowIndicator(character);
        else this.extend(character);
        break;
      case 'single':
      case 'double':
        if (character === (this.mode === 'single' ? "'" : '"')) this.mode = 'closed';
        else if (character === '\\' && this.mode === 'double') this.mode = 'escape';
        else this.append(character);
        break;
      case 'escape':
        this.mode = 'double';
        break;
      default:
    }
  }

  private startNode(character: string, offset: number): void {
    if (character === ' ' || character === '\t') return;
    this.token = '';
    this.tokenColumn = this.column;
    this.tokenOffset = offset;
    if (character === '#') this.mode = 'comment';
    else if (character === '-' && this.flowDepth === 0) this.indicator = character;
    else if (character === "'") this.mode = 'single';
    else if (character === '"') this.mode = 'double';
    else if ('[{'.includes(character) || (this.flowDepth > 0 && ',]}'.includes(character))) {
      this.readFlowIndicator(character);
    } else if ('|>'.includes(character) && this.flowDepth === 0) this.mode = 'header';
    else {
      this.mode = 'plain';
      this.token = character;
    }
  }

  private readFlowIndicator(character: string): void {
    if (character !== ',') this.flowDepth += '[{'.includes(character) ? 1 : -1;
    this.endScalar('start');
    this.isItem = true;
  }

  private extend(character: string): void {
    if (this.mode === 'closed' && character === "'") {
      this.mode = 'single';
    } else if (character === ' ' && this.mode === 'plain' && /^[&!]/.test(this.tokenStart())) {
      // An anchor or a tag comes before the node.
      this.mode = 'start';
    } else {
      this.append(character);
      if (character !== ' ' && character !== '\t') this.decide('text');
    }
  }

  /** Of a very long scalar only the start and the last character matter. */
  private append(text: string): void {
    this.token = (this.token.length > MAX_TOKEN_LENGTH ? this.token.slice(0, MAX_TOKEN_LENGTH) : this.token) + text;
  }

  private tokenStart(): string {
    return this.token.length < 100 ? this.token : '';
  }

  private settleIndicator(next: string): void {
    const { indicator } = this;
    if (indicator === '') return;
    this.indicator = '';
    if (!' \t\n'.includes(next) && !(this.mode === 'closed' && this.flowDepth > 0)) {
      if (this.mode === 'start') this.mode = 'plain';
      this.extend(indicator);
    } else if (indicator === '-') {
      this.leaveKeys(this.tokenColumn + 1);
      this.ownerColumn = this.tokenColumn;
      this.isItem = true;
    } else {
      this.startValue();
    }
  }

  private startValue(): void {
    this.noteLiteral();
    this.decide('key');
    this.mode = 'start';
    if (this.flowDepth > 0) return;
    this.leaveKeys(this.tokenColumn);
    const [name, column] = [this.token.trim(), this.tokenColumn];
    this.key = { name, column, parent: this.key, startsItem: this.isItem, scalars: new Map() };
    this.ownerColumn = column;
    this.isItem = false;
  }

  private leaveKeys(column: number): void {
    while (this.key && this.key.column >= column) this.key = this.key.parent;
  }

  private decide(position: Placement['position']): void {
    if (this.pending.length === 0) return;
    for (const placement of this.pending) placement.position = position;
    this.pending = [];
  }

  private endScalar(next: Mode): void {
    if (this.mode === 'plain' || this.mode === 'closed') {
      this.noteLiteral();
      this.key?.parent?.scalars.set(this.key.name, this.token.trim());
    }
    this.pending = [];
    this.mode = next;
  }

  private noteLiteral(): void {
    if (this.mode !== 'plain' || this.tokenOffset < 0) return;
    const literal = asUnicodeLiteral(this.token, this.tokenOffset, this.token.length > MAX_TOKEN_LENGTH);
    if (!literal) return;
    this.literals.push(literal);
    this.tokenOffset = -1;
  }

  private endLine(): void {
    if (this.mode === 'header') {
      this.mode = 'block';
      this.blockColumn = undefined;
    } else if (this.mode === 'escape') {
      this.mode = 'double';
    } else if (this.mode === 'plain' || this.mode === 'closed' || this.mode === 'comment') {
      // A line of nothing but output may be a macro that prints whole states.
      const mayContinue = this.mode === 'plain' && !/^(?:[&!]|---)/.test(this.token) && /[\w/]/.test(this.token);
      this.endScalar(mayContinue && this.flowDepth === 0 ? 'folded' : 'start');
    }
    this.column = 0;
    this.isIndenting = true;
  }

  private endIndentation(character: string): void {
    if (!this.isIndenting) return;
    this.isIndenting = false;
    const isInside = this.column > this.ownerColumn;
    if (this.mode === 'block') {
      // Output at the margin usually brings its own indentation.
      if (character === UNKNOWN_TEXT && !isInside) return;
      if (this.column >= (this.blockColumn ?? 0) && isInside) this.blockColumn ??= this.column;
      else this.mode = 'start';
    } else if (this.mode === 'folded') {
      this.mode = isInside && this.ownerColumn >= 0 && character !== '#' ? 'plain' : 'start';
    }
    if (this.mode === 'start' && this.flowDepth === 0 && character !== '#' && !isInside) {
      this.isItem = false;
      if (character !== '-') this.leaveKeys(this.column);
    }
  }
}
