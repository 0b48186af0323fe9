import { remember } from '../../collections.ts';
import { UNKNOWN_TEXT } from '../../syntax/jinja/index.ts';
import { wordsOf } from '../derivation/text.ts';
import { NOBODY, unknownCondition, type Condition, type IdTest } from './condition.ts';
import { OPERATORS, type Nodegroups } from './nodegroups.ts';
import { regexTree } from '../../syntax/regex/python-regex.ts';
import type { Targeting } from './traits.ts';

type Token = string | Condition;

const TERM = /^(?:([GPIJ])(.)?|([LNSERTM]))@(.+)$/s;
const ENGINES: Readonly<Record<string, string>> = {
  G: 'grain',
  P: 'grain_pcre',
  L: 'list',
  E: 'pcre',
  M: 'managing_minion',
};
const MAX_NESTING = 90;

/** Turns targets into conditions, as one release's matchers read them. */
export class Matchers {
  /** Targets that may depend on the ID in a way that we cannot follow. */
  readonly unfollowed = new Set<string>();
  private readonly conditions = new Map<string, Condition>();

  /** @param onMinion Whether the minion does the matching, as it does for states, or the master. */
  constructor(
    private readonly targeting: Targeting,
    private readonly nodegroups: Nodegroups,
    private readonly onMinion: boolean,
  ) {}

  /** @param matcher What `match` names, if anything. */
  condition(target: string, matcher = this.targeting.defaultsToCompound ? 'compound' : 'glob'): Condition {
    return remember(this.conditions, `${matcher} ${target}`, () => this.compile(target, matcher));
  }

  private compile(target: string, matcher: string): Condition {
    if (matcher === 'compound') return this.compound(wordsOf(target));
    if (target.includes(UNKNOWN_TEXT)) return this.giveUp(target);
    switch (matcher) {
      case 'glob':
        return idTest('glob', [target], this.onMinion && 'on-windows');
      case 'pcre':
        return this.regex(target, false);
      case 'list':
        return idTest('list', target.split(','), false);
      case 'managing_minion':
        return idTest('list', [target], false);
      case 'nodegroup': {
        const words = this.nodegroups.expand(target);
        return words ? this.compound(words) : this.giveUp(`N@${target}`);
      }
      default:
        if (!target.startsWith('id:') || !/^grain(?:_pcre)?$/.test(matcher)) {
          return unknownCondition(`${matcher} ${target}`);
        }
        // The `id` grain is the ID, and grains are matched in lower case.
        return matcher === 'grain'
          ? idTest('glob', [target.slice(3)], true)
          : this.regex(target.slice(3).toLowerCase(), true);
    }
  }

  private regex(source: string, ignoresCase: boolean): Condition {
    return regexTree(source) ? idTest('regex', [source], ignoresCase) : this.giveUp(source);
  }

  private giveUp(target: string): Condition {
    this.unfollowed.add(target);
    return unknownCondition(target);
  }

  private compound(words: readonly string[]): Condition {
    const { allowsLeadingNot, expandsNodegroupTerms } = this.targeting;
    if (words[0] === 'not' && !allowsLeadingNot) return NOBODY;
    if (!expandsNodegroupTerms && words.some((word) => /^N@./.test(word))) return NOBODY;
    const tokens: Token[] = [];
    for (const token of words.flatMap((word): Token[] => (/^N@./.test(word) ? this.expand(word) : [word]))) {
      const previous = tokens.at(-1);
      if (token === 'not' && previous !== undefined && previous !== 'and' && previous !== 'or' && previous !== '(') {
        tokens.push('and');
      }
      tokens.push(typeof token !== 'string' || OPERATORS.includes(token) ? token : this.term(token));
    }
    return new ExpressionParser(tokens).parse() ?? NOBODY;
  }

  private expand(term: string): Token[] {
    return this.nodegroups.expand(term.slice(2)) ?? [this.giveUp(term)];
  }

  private term(word: string): Condition {
    const [, keyed, delimiter, plain, operand] = TERM.exec(word) ?? [];
    const isTooNew = (plain === 'T' || plain === 'M') && !this.targeting.hasResources;
    if (operand === undefined || isTooNew) return this.condition(word, 'glob');
    const matcher = ENGINES[keyed ?? plain ?? ''];
    if (matcher === undefined) return unknownCondition(word);
    if (delimiter === undefined) return this.condition(operand, matcher);
    return operand.startsWith(`id${delimiter}`)
      ? this.condition(`id:${operand.slice(3)}`, matcher)
      : unknownCondition(word);
  }
}

function idTest(kind: IdTest['kind'], operands: readonly string[], ignoresCase: IdTest['ignoresCase']): Condition {
  return { kind: 'id', test: { kind, operands, ignoresCase } };
}

/** Salt hands the expression to Python, and takes a syntax error for no match. */
class ExpressionParser {
  private at = 0;

  constructor(private readonly tokens: readonly Token[]) {}

  parse(): Condition | undefined {
    const condition = this.chain('or', 0);
    return this.at === this.tokens.length ? condition : undefined;
  }

  private take(operator: string): boolean {
    const isNext = this.tokens[this.at] === operator;
    if (isNext) this.at++;
    return isNext;
  }

  private chain(kind: 'and' | 'or', depth: number): Condition | undefined {
    const operands: Condition[] = [];
    do {
      const operand = kind === 'or' ? this.chain('and', depth) : this.operand(depth);
      if (!operand) return undefined;
      operands.push(operand);
    } while (this.take(kind));
    return operands.length === 1 ? operands[0] : { kind, operands };
  }

  private operand(depth: number): Condition | undefined {
    if (depth > MAX_NESTING) return undefined;
    if (this.take('not')) {
      const operand = this.operand(depth + 1);
      return operand && { kind: 'not', operand };
    }
    if (this.take('(')) {
      // Empty parentheses are an empty tuple, which is false.
      const inner = this.tokens[this.at] === ')' ? NOBODY : this.chain('or', depth + 1);
      return this.take(')') ? inner : undefined;
    }
    const token = this.tokens[this.at++];
    return typeof token === 'string' ? undefined : token;
  }
}
