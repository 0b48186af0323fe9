import { SetupError } from '../setup-error.ts';
import { quote } from '../wording/phrases.ts';
import { nearestName } from '../wording/suggest.ts';
import type { ConfigurableRule, Configuration } from './configuration.ts';
import { familyOf, isNumbered } from './rule-metadata.ts';

/** Which rules run. A selector is a rule's id, a tag or a family. */
export interface Selection {
  /** Where it has any, only their rules run. */
  readonly only?: readonly string[];
  readonly skipped?: readonly string[];
  /** False turns the purely stylistic rules off. */
  readonly stylistic?: boolean;
}

export function selects(selector: string, { id, tags = [] }: ConfigurableRule): boolean {
  if (selector === id || tags.includes(selector)) return true;
  const family = familyOf(id);
  // `jinja` is a tag too. Whoever skips it for its padding rules still wants to hear of a template that does not parse.
  return selector === `${family}/*` || (selector === family && family !== 'jinja');
}

/** The Python salt-lint once had these, so lists that skip them are still about. */
export function isWithdrawn(selector: string): boolean {
  return ['215', '218', '801'].includes(selector);
}

/** Custom rules are loaded only when the command line asks for them, so naming an absent one is no mistake. */
export function isCustom(selector: string): boolean {
  return selector === 'custom' || selector.startsWith('custom/');
}

/** What to tell the user of a selector that stands for no rule. */
export function selectorProblem(selector: string, rules: readonly ConfigurableRule[]): string | undefined {
  if (rules.some((rule) => selects(selector, rule))) return undefined;
  if (isWithdrawn(selector)) return `rule ${selector} has been withdrawn`;
  const nearest = nearestName(selector, new Set(rules.flatMap(({ id, tags = [] }) => [id, familyOf(id), ...tags])));
  const noun = isNumbered(selector) || selector.includes('/') ? 'rule' : 'tag or family';
  const list = noun === 'rule' ? '`salt-lint rules` lists them' : '`salt-lint -T` lists them';
  return `unknown ${noun} ${quote(selector)}; ${nearest === undefined ? list : `did you mean ${quote(nearest)}?`}`;
}

/** The configuration with every rule turned off that it, or the command line, leaves out. */
export function withSelection(
  configuration: Configuration,
  asked: Selection,
  rules: readonly ConfigurableRule[],
): Configuration {
  const { selection } = configuration;
  const only = [...(selection.only ?? []), ...(asked.only ?? [])];
  const skipped = [...(selection.skipped ?? []), ...(asked.skipped ?? [])];
  const stylistic = asked.stylistic ?? selection.stylistic ?? true;
  if (only.length === 0 && skipped.length === 0 && stylistic) return configuration;

  const isAmong = (selectors: readonly string[], rule: ConfigurableRule): boolean =>
    selectors.some((selector) => selects(selector, rule));
  if (only.length > 0 && !rules.some((rule) => isAmong(only, rule)) && !only.some(isCustom)) {
    throw new SetupError(`tags selects no rule: ${selectorProblem(only[0] ?? '', rules) ?? ''}`);
  }
  const settings = new Map(configuration.rules);
  for (const rule of rules) {
    // Asking for a rule by its number says more than the switch does.
    const isNamed = only.includes(rule.id) || settings.get(rule.id)?.severity !== undefined;
    const isLeftOut =
      isAmong(skipped, rule) ||
      (only.length > 0 && !isAmong(only, rule)) ||
      (!stylistic && rule.classic?.isStylistic === true && !isNamed);
    if (isLeftOut) settings.set(rule.id, { severity: 'off', options: {} });
  }
  return { ...configuration, rules: settings };
}
