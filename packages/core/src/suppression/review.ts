import { isCustom, selects } from '../workspace/rule-selection.ts';
import type { Rule } from '../engine/rule.ts';
import type { Fix } from '../source/edits.ts';
import type { Span } from '../source/source-file.ts';
import { nearestName } from '../wording/suggest.ts';
import { VERBS, type Directive, type Directives, type Word } from './directives.ts';
import { isAboutComments, namesOf } from './matching.ts';
import { withoutDirective, withoutName } from './removal.ts';

export interface InvalidSuppression {
  readonly kind: 'verb' | 'name';
  readonly word: Word;
  readonly nearest?: string;
}

export interface UnusedSuppression {
  readonly verb: Directive['verb'];
  readonly names: readonly string[];
  readonly span: Span;
  readonly fix?: Fix;
}

/** What is wrong with the suppression comments of a file. */
export interface SuppressionReview {
  readonly invalid: readonly InvalidSuppression[];
  readonly unused: readonly UnusedSuppression[];
}

export interface SuppressionSubjects {
  /** Each file that has suppression comments, after all other rules have run. */
  suppressions: SuppressionReview;
}

export function rulesNamed({ text }: Word, rules: readonly Rule[]): Rule[] {
  return rules.filter((rule) => (isAboutComments(rule.id) ? rule.id === text : selects(text, rule)));
}

/** The names that may turn out to be of no use, since all that they stand for is known. */
export function judgeableNames({ all }: Directives, rules: readonly Rule[]): Word[] {
  return all
    .filter(({ verb, comment }) => verb !== 'enable' && comment !== undefined)
    .flatMap(({ names }) => names)
    .filter((word) => !isAboutComments(word.text) && !/^custom(?:\/\*)?$/.test(word.text))
    .filter((word) => rulesNamed(word, rules).length > 0);
}

/** @param idle The names that are certain to silence nothing. */
export function review(directives: Directives, rules: readonly Rule[], idle: ReadonlySet<Word>): SuppressionReview {
  const { all, unknownVerbs } = directives;
  const known = new Set(rules.flatMap(namesOf));
  // Custom rules are known only to a run that loads them.
  const isUnknown = ({ text }: Word): boolean => !known.has(text) && !isCustom(text);
  const unknownNames = all.flatMap(({ verb, names }) => {
    const unknown = verb === 'noqa' ? [] : names.filter(isUnknown);
    // A reason that lacks its dashes is one fault, not one for each word.
    return unknown.filter(({ text }, index) => index === 0 || /\/|^\d{3}$/.test(text));
  });
  return {
    invalid: [
      ...unknownVerbs.map((word) => ({ kind: 'verb' as const, word, nearest: nearestName(word.text, VERBS) })),
      ...unknownNames.map((word) => ({ kind: 'name' as const, word, nearest: nearestRule(word.text, known) })),
    ],
    unused: all.flatMap((directive) =>
      unusedIn(
        directive,
        directive.verb === 'enable'
          ? closingNothing(directive, all, rules)
          : directive.names.filter((word) => idle.has(word)),
        directives,
      ),
    ),
  };
}

function nearestRule(written: string, known: ReadonlySet<string>): string | undefined {
  const name = `/${written.split('/').at(-1) ?? ''}`;
  return nearestName(written, known) ?? [...known].find((id) => id.endsWith(name));
}

/** The names in an `enable` that no earlier `disable` concerns. */
function closingNothing(enable: Directive, all: readonly Directive[], rules: readonly Rule[]): Word[] | 'all' {
  const opened = all.filter(({ verb, span }) => verb === 'disable' && span.start < enable.span.start);
  if (opened.length === 0) return 'all';
  if (opened.some(({ names }) => names.length === 0)) return [];
  const disabled = new Set(opened.flatMap(({ names }) => names.flatMap((word) => rulesNamed(word, rules))));
  return enable.names.filter((word) => {
    const named = rulesNamed(word, rules);
    return named.length > 0 && !isCustom(word.text) && !named.some((rule) => disabled.has(rule));
  });
}

function unusedIn(directive: Directive, idle: readonly Word[] | 'all', { layout }: Directives): UnusedSuppression[] {
  const { verb, names, span } = directive;
  const words = idle === 'all' ? names : idle;
  const hasOtherWords =
    verb === 'noqa' &&
    !/^\{?# noqa:?(?:[\s,]+(?:\d{3}|[^\s,/]+\/[^\s,]+))+\s*(?:--.*|-?#\})?$/.test(
      span.file.text.slice(span.start, span.end),
    );
  if (idle === 'all' || (words.length > 0 && words.length === names.length && !hasOtherWords)) {
    return [{ verb, names: words.map(({ text }) => text), span, fix: withoutDirective(directive, layout) }];
  }
  return words.map((word) => ({ verb, names: [word.text], span: word.span, fix: withoutName(word, directive) }));
}
