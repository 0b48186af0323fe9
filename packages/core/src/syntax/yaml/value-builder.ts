import { countAtOrBelow } from '../../source/range.ts';
import type { Span } from '../../source/source-file.ts';
import { UNKNOWN_TEXT } from '../jinja/index.ts';
import type { Dialect } from './dialect.ts';
import { MAX_DEPTH, TOO_DEEP, tooManyValues } from './errors.ts';
import type { DuplicateKey, YamlError, YamlText } from './load.ts';
import type { Node, Pair, ScalarNode } from './nodes.ts';
import { plainScalar, stringScalar } from './scalars.ts';
import { itemsOf, type Entry, type List, type Mapping, type Value } from './value.ts';

/** Aliases cost nothing to load, but whatever walks the data would visit this many more values. */
const MAX_ALIASED_VALUES = 5_000_000;
/** What the top-level node comes after. */
export const TOP = -1;
const TAG_PREFIX = 'tag:yaml.org,2002:';
const STRING_TAG = /^(?:str|python\/unicode)$/;
const KNOWN_TAG = /^(?:str|python\/unicode|int|float|bool|null|timestamp|map|seq)$/;
const EXOTIC_TAG = /^(?:binary|set|omap|pairs)$/;

/** A mapping while its pairs are being read. */
interface Draft {
  readonly entries: Map<string, Entry>;
  /** What `<<` brings in. */
  readonly merged: Value[];
  hasComputedKey: boolean;
}

function newDraft(): Draft {
  return { entries: new Map(), merged: [], hasComputedKey: false };
}

export class Refusal extends Error {
  constructor(readonly error: YamlError) {
    super(error.message);
  }
}

/** Makes values of a parser's nodes as PyYAML's constructor does, with tags, anchors and `<<`. */
export class ValueBuilder {
  readonly duplicates: DuplicateKey[] = [];
  readonly top = newDraft();
  /** An anchor has no value while its own content is being built. */
  private readonly anchors = new Map<string, { value?: Value; size: number; height: number }>();
  private valueCount = 0;
  private aliasedCount = 0;
  private depth = 0;
  /** The greatest depth within the anchor that is being built, with its aliases expanded. */
  private deepest = 0;

  constructor(
    private readonly input: YamlText,
    private readonly dialect: Dialect,
    private readonly maxValues: number,
  ) {}

  /** `after` and `until` bound the text that could belong to the node: from its key to whatever comes next. */
  build(node: Node, after: number, until: number): Value {
    const span = this.input.span(node.start, node.end);
    if (node.type === 'alias') return this.resolve(node, span);
    const { anchor } = node;
    if (anchor === undefined) return this.construct(node, span, after, until);

    if (!/^[\w-]+$/.test(anchor) && !anchor.includes(UNKNOWN_TEXT)) {
      const help = 'if the "&" is part of the value, put the value in single quotes';
      throw new Refusal({ span, message: 'an anchor name may hold only letters, digits, "-" and "_"', help });
    }
    if (this.anchors.has(anchor) && !anchor.includes(UNKNOWN_TEXT)) {
      throw new Refusal({
        span,
        message: 'an anchor name is defined a second time',
        help: 'rename one of the anchors',
      });
    }
    this.anchors.set(anchor, { size: 1, height: 0 });
    const { valueCount, deepest } = this;
    this.deepest = this.depth;
    const value = this.construct(node, span, after, until);
    this.anchors.set(anchor, { value, size: this.valueCount - valueCount, height: this.deepest - this.depth });
    this.deepest = Math.max(deepest, this.deepest);
    return value;
  }

  private resolve(alias: ScalarNode, span: Span): Value {
    const anchor = this.anchors.get(alias.text);
    if (!anchor && this.input.gaps.length === 0 && !alias.text.includes(UNKNOWN_TEXT)) {
      const help = 'anchors do not reach across files; if the "*" is part of the value, put the value in single quotes';
      throw new Refusal({ span, message: 'an alias names no anchor above it', help });
    }
    if (anchor && !anchor.value) throw new Refusal({ span, message: 'an alias stands inside its own anchor' });
    this.valueCount += anchor?.size ?? 1;
    this.aliasedCount += anchor?.size ?? 1;
    if (this.aliasedCount > MAX_ALIASED_VALUES) {
      throw new Refusal({ span, message: 'its aliases expand to more than 5 million values', overLimit: true });
    }
    this.reach(this.depth + (anchor?.height ?? 0), span);
    return anchor?.value ?? { kind: 'unknown', text: UNKNOWN_TEXT, span };
  }

  private reach(depth: number, span: Span): void {
    if (depth > MAX_DEPTH) throw new Refusal({ span, message: TOO_DEEP, overLimit: true });
    this.deepest = Math.max(depth, this.deepest);
  }

  private construct(node: Node, span: Span, after: number, until: number): Value {
    if (++this.valueCount - this.aliasedCount > this.maxValues) {
      throw new Refusal({ span: this.input.span(0, 0), message: tooManyValues(this.maxValues), overLimit: true });
    }
    const tag = node.tag === '!' ? undefined : node.tag?.replace(TAG_PREFIX, '');
    if (tag !== undefined && EXOTIC_TAG.test(tag)) return { kind: 'unknown', text: UNKNOWN_TEXT, span };
    if (tag !== undefined && !KNOWN_TAG.test(tag)) {
      const help = 'if the "!" is part of the value, put the value in single quotes';
      throw new Refusal({ span, message: 'a value has a tag that Salt does not know', help });
    }
    const open = this.hasGap(after, until);
    if (node.type !== 'mapping' && node.type !== 'list') return this.scalar(node, tag, span, open);
    // The top level does not count, since some of its pairs may have been built before it.
    const step = after === TOP ? 0 : 1;
    this.reach((this.depth += step), span);
    const value =
      node.type === 'list'
        ? this.list(node.items, span, until, open)
        : this.mapping(node.items, after === TOP ? this.top : newDraft(), span, until, open);
    this.depth -= step;
    return value;
  }

  private scalar(node: ScalarNode, tag: string | undefined, span: Span, nearGap: boolean): Value {
    const { text } = node;
    const typed = tag === undefined ? node.type === 'plain' : !STRING_TAG.test(tag);
    if (text.includes(UNKNOWN_TEXT) || (nearGap && typed && text === '') || this.hasGap(node.start - 1, node.end)) {
      return { kind: 'unknown', text, span };
    }
    if (!typed) return stringScalar(text, span);
    if (text === '=') throw new Refusal({ span, message: 'a lone "=" is not a value', help: 'put it in quotes' });
    return plainScalar(text, span, this.dialect);
  }

  private list(nodes: readonly Node[], span: Span, until: number, open: boolean): List {
    const items = nodes.map((node, index) => this.build(node, node.start, nodes[index + 1]?.start ?? until));
    return { kind: 'list', items, open, span };
  }

  private mapping(pairs: readonly Pair[], draft: Draft, span: Span, until: number, nearGap: boolean): Mapping {
    this.addPairs(draft, pairs, until);
    const own: Mapping = { kind: 'mapping', entries: draft.entries, open: nearGap || draft.hasComputedKey, span };
    return draft.merged.length === 0 ? own : this.withMerged(own, draft.merged);
  }

  addPairs(draft: Draft, pairs: readonly Pair[], until: number): void {
    const { entries, merged } = draft;
    const keyEnds = this.input.gaps.length > 0 ? new Map<string, number>() : undefined;
    pairs.forEach((pair, index) => {
      const keyEnd = pair.key.end;
      const key = this.buildKey(pair.key);
      const value = pair.value
        ? this.build(pair.value, keyEnd, pairs[index + 1]?.key.start ?? until)
        : plainScalar('', key.span, this.dialect);
      const entry = { name: key.text, key, value };
      if (key.kind === 'unknown') {
        draft.hasComputedKey = true;
        entries.set(`${key.text}${UNKNOWN_TEXT}${entries.size}`, entry);
      } else if (key.unquoted === '<<') {
        for (const source of value.kind === 'null' ? [value] : itemsOf(value)) merged.push(source);
      } else {
        const first = entries.get(entry.name);
        // Across a gap, the two may never be printed together.
        if (first?.key.kind === key.kind && !this.hasGap(keyEnds?.get(entry.name) ?? keyEnd, keyEnd)) {
          this.duplicates.push({ first, second: entry, merged: false });
        }
        keyEnds?.set(entry.name, keyEnd);
        entries.set(entry.name, entry);
      }
    });
  }

  private buildKey(node: Node): Entry['key'] {
    const { start, end } = node;
    if (node.type === 'plain' && node.text === '=') {
      return stringScalar('=', this.input.span(start, end));
    }
    const key = this.build(node, end, end);
    if (key.kind === 'list' || key.kind === 'mapping') {
      const help = 'a value that starts with "{" or "[" needs quotes';
      throw new Refusal({ span: key.span, message: 'a mapping or list stands where a key should', help });
    }
    if (start === end && !node.anchor && !this.hasGap(start - 1, end)) {
      throw new Refusal({ span: key.span, message: 'a colon has no key before it' });
    }
    return key;
  }

  private withMerged(own: Mapping, sources: readonly Value[]): Mapping {
    const inherited = new Map<string, Entry>();
    let { open } = own;
    for (const source of sources) {
      if (source.kind !== 'mapping' && source.kind !== 'unknown') {
        throw new Refusal({ span: own.span, message: '"<<" is given something other than mappings' });
      }
      open ||= source.kind === 'unknown' || source.open;
      for (const [name, entry] of source.kind === 'mapping' ? source.entries : []) {
        if (own.entries.has(name)) continue;
        const first = inherited.get(name);
        if (!first) inherited.set(name, entry);
        else if (this.dialect !== 'stock') this.duplicates.push({ first, second: entry, merged: true });
      }
    }
    return { ...own, entries: new Map([...inherited, ...own.entries]), open };
  }

  private hasGap(after: number, until: number): boolean {
    const { gaps } = this.input;
    return gaps.length > 0 && countAtOrBelow(gaps, until) > countAtOrBelow(gaps, after);
  }
}
