import { USUAL_ALLOWANCE } from '../../../source/allowance.ts';
import { tooManyValues, type ParseError } from '../errors.ts';
import { PAIRS_AT_A_TIME, type Node, type Pair, type TakePairs } from '../nodes.ts';
import { DECLINED, Scanner } from './scanner.ts';

/** Both are well within what the full parser allows. */
const MAX_DEPTH = 90;
const MAX_KEY_LENGTH = 1000;
const TOP = -1;

interface QuickOptions {
  readonly takePairs?: TakePairs;
  readonly maxValues?: number;
  /** Turned off where only the structure and the keys are wanted. */
  readonly foldsText?: boolean;
}

/**
 * Parses the YAML that nearly all files keep to, many times faster than the library. It finds no mistakes itself: for
 * a mistake, a tag, a tab or another rarity it returns undefined. A test holds its trees equal to the library's.
 */
export function parseEverydayYaml(
  text: string,
  { takePairs, maxValues = USUAL_ALLOWANCE.values, foldsText = true }: QuickOptions = {},
): { root?: Node; error?: ParseError } | undefined {
  const parser = new QuickParser(text, foldsText, maxValues, takePairs);
  try {
    return { root: parser.document() };
  } catch (thrown) {
    if (thrown !== DECLINED) throw thrown;
    return parser.values > maxValues
      ? { error: { start: 0, end: 0, message: tooManyValues(maxValues), overLimit: true } }
      : undefined;
  }
}

/** The methods for blocks leave the scanner at the token after what they have read. */
class QuickParser extends Scanner {
  /** It stops a tree that the loader would refuse from filling the memory first. */
  values = 0;
  private depth = 0;

  constructor(
    text: string,
    foldsText: boolean,
    private readonly maxValues: number,
    private readonly takePairs?: TakePairs,
  ) {
    super(text, foldsText);
  }

  document(): Node | undefined {
    this.nextToken();
    if (this.isAtEnd()) return undefined;
    if (this.column === 0 && this.text.startsWith('---', this.at)) {
      this.at += '---'.length;
      this.nextToken();
      if (!this.startsLine || this.isAtEnd()) throw DECLINED;
    }
    const root = this.block(TOP);
    if (!this.isAtEnd()) throw DECLINED;
    return root;
  }

  private block(parentColumn: number): Node {
    const { column } = this;
    const key = this.simpleKey();
    if (key) return this.mapping(column, key);
    if (this.sees('-')) return this.list(column);
    const first = this.inline();
    return this.seesColonAfter(first) ? this.mapping(column, first) : this.finished(first, parentColumn);
  }

  private mapping(column: number, firstKey: Node): Node {
    const takePairs = this.enter() === 1 ? this.takePairs : undefined;
    let items: Pair[] = [];
    for (let key = firstKey; ;) {
      const value = this.valueAfterIndicator(column, true);
      items.push({ key, value });
      if (this.column < column) {
        this.depth--;
        return { type: 'mapping', items, start: firstKey.start, end: value.end };
      }
      if (this.column > column) throw DECLINED;
      if (takePairs && items.length === PAIRS_AT_A_TIME) {
        takePairs(items);
        items = [];
      }
      key = this.simpleKey() ?? this.key();
    }
  }

  private key(): Node {
    const key = this.scalar(false);
    if (!this.seesColonAfter(key)) throw DECLINED;
    return key;
  }

  private list(column: number): Node {
    this.enter();
    const { at: start } = this;
    const items: Node[] = [];
    while (this.column === column && this.sees('-')) items.push(this.valueAfterIndicator(column, false));
    if (this.column > column) throw DECLINED;
    this.depth--;
    return { type: 'list', items, start, end: items.at(-1)?.end ?? start };
  }

  private valueAfterIndicator(column: number, afterKey: boolean): Node {
    this.count(afterKey ? 2 : 1);
    this.at++;
    const simple = this.simpleValue();
    if (simple) return this.finished(simple, column);
    this.skipSpaces();
    if (this.character !== '&') return this.value(column, afterKey, !afterKey);
    const anchor = this.name();
    if (this.text.charAt(this.at) > ' ') throw DECLINED;
    this.skipSpaces();
    const node = this.value(column, afterKey, false);
    if (node.type === 'alias') throw DECLINED;
    node.anchor = anchor;
    return node;
  }

  private value(column: number, afterKey: boolean, mayOpenBlockInLine: boolean): Node {
    const { at: start } = this;
    this.nextToken();
    if (this.startsLine) {
      if (this.column > column) return this.block(column);
      if (afterKey && this.column === column && this.sees('-')) return this.list(column);
      return { type: 'plain', text: '', start, end: start };
    }
    if (this.character === '|' || this.character === '>') return this.finished(this.blockScalar(column), column);
    return mayOpenBlockInLine ? this.block(column) : this.finished(this.inline(), column);
  }

  /** Nothing but a comment may follow a value on its line. */
  private finished(first: Node, parentColumn: number): Node {
    let node = first;
    if (node.type === 'plain') node = this.continued(node, parentColumn);
    else this.nextToken();
    if (!this.startsLine) throw DECLINED;
    return node;
  }

  private seesColonAfter(key: Node): boolean {
    this.skipSpaces();
    if (!this.sees(':')) return false;
    if (key.type === 'list' || key.type === 'mapping' || this.at - key.start > MAX_KEY_LENGTH) throw DECLINED;
    if (key.type === 'quoted' && this.text.slice(key.start, key.end).includes('\n')) throw DECLINED;
    return true;
  }

  private inline(inFlow = false): Node {
    const { at: start, character } = this;
    if (character === '[') {
      return { type: 'list', items: this.flowItems(']', () => this.inline(true)), start, end: this.at };
    }
    if (character !== '{') return this.scalar(inFlow);
    return { type: 'mapping', items: this.flowItems('}', () => this.flowPair()), start, end: this.at };
  }

  private flowItems<Item>(closer: string, readItem: () => Item): Item[] {
    this.enter();
    const items: Item[] = [];
    this.at++;
    this.nextToken();
    while (this.character !== closer) {
      this.count(closer === '}' ? 2 : 1);
      items.push(readItem());
      this.nextToken();
      if (this.character === ',') this.at++;
      else if (this.character !== closer) throw DECLINED;
      this.nextToken();
    }
    this.at++;
    this.depth--;
    return items;
  }

  private flowPair(): Pair {
    const key = this.scalar(true);
    const isAsInJson = key.type === 'quoted' && this.character === ':';
    if (!isAsInJson && !this.seesColonAfter(key)) throw DECLINED;
    this.at++;
    this.nextToken();
    return { key, value: this.inline(true) };
  }

  private count(values: number): void {
    if ((this.values += values) > this.maxValues) throw DECLINED;
  }

  private enter(): number {
    if (++this.depth > MAX_DEPTH) throw DECLINED;
    return this.depth;
  }
}
