import { UNKNOWN_TEXT } from '../../syntax/jinja/index.ts';
import type { Mapping, Value } from '../../syntax/yaml/value.ts';
import { wordsOf } from '../derivation/text.ts';
import type { Targeting } from './traits.ts';

export const OPERATORS = ['and', 'or', 'not', '(', ')'];
const MAX_WORDS = 50_000;
const MAX_DEPTH = 50;

/** The master's nodegroups, which expand to the words of a compound expression. */
export class Nodegroups {
  private budget = MAX_WORDS;

  /** @param definitions Open where the master's configuration is not all in sight. */
  constructor(
    private readonly definitions: Pick<Mapping, 'entries' | 'open'>,
    private readonly targeting: Targeting,
  ) {}

  /** Undefined where it cannot be told. A name that is not defined expands to nothing. */
  expand(name: string): string[] | undefined {
    this.budget = MAX_WORDS;
    return this.expandWithin(name, []);
  }

  private expandWithin(name: string, outer: readonly string[]): string[] | undefined {
    if (outer.includes(name)) return [];
    const definition = this.definitions.entries.get(name)?.value;
    if (!definition) return this.definitions.open ? undefined : [];
    const words = wordsIn(definition);
    // Groups that each name the next one twice grow without bound.
    if (!words || (this.budget -= words.length + 1) < 0 || outer.length > MAX_DEPTH) return undefined;
    const { readsNameLists, readsNestedNameLists, bracketsNodegroups } = this.targeting;
    const shorthand = (outer.length > 0 ? readsNestedNameLists : readsNameLists) ? this.asShorthand(words) : undefined;
    if (shorthand !== undefined) return [shorthand];

    const parts = words.map((word) =>
      /^N@./.test(word) ? this.expandWithin(word.slice(2), [...outer, name]) : [word],
    );
    if (!parts.every((part) => part !== undefined)) return undefined;
    const expanded = parts.flat();
    const isBare = readsNameLists && outer.length === 0 && !words.some((word) => /^N@./.test(word));
    return expanded.length === 0 || isBare || !bracketsNodegroups ? expanded : ['(', ...expanded, ')'];
  }

  /** Words with no operator, matcher or star are a list of IDs or, if they look like one, a regular expression. */
  private asShorthand(words: readonly string[]): string | undefined {
    if (words.some((word) => OPERATORS.includes(word) || /\*|^[A-Z]@/.test(word))) return undefined;
    const { readsBareRegex, readsQuestionMarkAsRegex } = this.targeting;
    const joined = words.join(',');
    const isRegex = (readsBareRegex && /[([{\\]/.test(joined)) || (readsQuestionMarkAsRegex && /[?}\])]/.test(joined));
    return `${isRegex ? 'E' : 'L'}@${joined}`;
  }
}

function wordsIn(definition: Value): string[] | undefined {
  if (definition.kind === 'string') return wordsOf(definition.value);
  if (definition.kind !== 'list') return definition.kind === 'unknown' ? undefined : [];
  const words = definition.items.map((item) => ('text' in item ? item.text : UNKNOWN_TEXT));
  return definition.open || words.some((word) => word.includes(UNKNOWN_TEXT)) ? undefined : words;
}
