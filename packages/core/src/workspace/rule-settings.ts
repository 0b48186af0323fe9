import ignore from 'ignore';
import { SEVERITIES, type Severity } from '../severity.ts';
import { isNumbered } from './rule-metadata.ts';
import { isCustom, isWithdrawn, selectorProblem, selects } from './rule-selection.ts';
import type { Span } from '../source/source-file.ts';
import { itemsOf, type Entry, type Value } from '../syntax/yaml/value.ts';
import type { ConfigurableRule, Configuration, OptionValue, RuleSettings } from './configuration.ts';
import { booleanOf, choose, entriesOf, Mistake, textOf, textsOf } from './configuration-values.ts';
import { isWithin, relative } from './paths.ts';
import { hasTooManyGlobstars, MAX_GLOBSTARS } from './wildcard.ts';

export interface RuleReading {
  readonly rules: readonly ConfigurableRule[];
  /** The folder of the file. */
  readonly directory: string;
  /** Says something of a place in the file, and goes on. */
  readonly remark: (span: Span, message: string) => void;
}

/** `skip_list` or `tags`. An item may hold several selectors between commas. */
export function readSelectors(value: Value | undefined, key: string, reading: RuleReading): string[] {
  return itemsOf(value).flatMap((item) => {
    const selectors = textOf(item, `each item of ${key}`)
      .split(/[\s,]+/)
      .filter(Boolean);
    for (const selector of selectors) checkSelector(selector, item.span, !selector.includes('/'), reading);
    return selectors;
  });
}

/** The `rules` mapping. What is set for one rule wins over what is set for its tag or its family. */
export function readRules(value: Value | undefined, reading: RuleReading): Pick<Configuration, 'rules' | 'isExempt'> {
  const { rules, directory } = reading;
  const settings = new Map<string, RuleSettings>();
  const exemptions = new Map<string, ReturnType<typeof ignore>[]>();
  const isId = ({ key }: Entry): number => Number(rules.some(({ id }) => id === textOf(key, 'a rule')));
  for (const entry of entriesOf(value, 'rules').sort((a, b) => isId(a) - isId(b))) {
    const selector = textOf(entry.key, 'a rule');
    const patterns = entry.value.kind === 'mapping' ? entry.value.entries.get('ignore')?.value : undefined;
    const mayBePythons = isNumbered(selector) || (patterns !== undefined && !selector.includes('/'));
    checkSelector(selector, entry.key.span, mayBePythons, reading);
    const members = rules.filter((rule) => selects(selector, rule));
    if (members.length === 0) continue;
    const declared = members.find(({ id }) => id === selector)?.options;
    const { severity, options } = readSettings(entry.value, selector, declared);
    const exempt = patterns && readExempt(patterns);
    for (const { id } of members) {
      settings.set(id, { severity: severity ?? settings.get(id)?.severity, options });
      if (exempt) exemptions.set(id, [...(exemptions.get(id) ?? []), exempt]);
    }
  }
  return {
    rules: settings,
    isExempt: (rule, path) =>
      exemptions
        .get(rule)
        ?.some((each) => path !== directory && isWithin(path, directory) && each.ignores(relative(directory, path))) ??
      false,
  };
}

/** A file that the Python salt-lint accepts may name rules of its own Python, so such a name does not end the run. */
function checkSelector(selector: string, span: Span, mayBePythons: boolean, { rules, remark }: RuleReading): void {
  const problem = isWithdrawn(selector) || isCustom(selector) ? undefined : selectorProblem(selector, rules);
  if (problem === undefined) return;
  if (!mayBePythons) throw new Mistake(span, problem);
  remark(span, problem);
}

function readExempt(value: Value): ReturnType<typeof ignore> {
  const patterns = textsOf(value, 'ignore').join('\n');
  if (patterns.split('\n').some(hasTooManyGlobstars)) {
    throw new Mistake(value.span, `a pattern may have "**" at most ${MAX_GLOBSTARS} times`);
  }
  return ignore({ ignorecase: false }).add(patterns);
}

function readSettings(value: Value, selector: string, declared: ConfigurableRule['options'] = {}): RuleSettings {
  if (value.kind !== 'mapping') return { severity: readSeverity(value), options: {} };
  const options: Record<string, OptionValue> = {};
  let severity: Severity | 'off' | undefined;
  for (const option of value.entries.values()) {
    const name = choose(option.key, ['severity', 'ignore', ...Object.keys(declared)], `option of ${selector}`);
    if (name === 'severity') severity = readSeverity(option.value);
    else if (name === 'ignore') continue;
    else options[name] = (typeof declared[name]?.default === 'boolean' ? booleanOf : textsOf)(option.value, name);
  }
  return { severity, options };
}

function readSeverity(value: Value): Severity | 'off' {
  return choose(value, ['off', ...SEVERITIES], 'severity');
}
