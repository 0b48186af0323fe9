import { familyOf, isWithdrawn, selectorProblem, SEVERITIES, type Rule } from '@salt-lint/core';

export const WORDS = { $ref: '#/definitions/words' };

const SEVERITY = { $ref: '#/definitions/severity' };
const RULE = { $ref: '#/definitions/rule' };
const CUSTOM = '^custom(/.+)?$';

/** The `rules` mapping. */
export function rulesSchema(rules: readonly Rule[]): object {
  const groups = groupsOf(rules).map(
    (name) => [name, { description: `The rules of ${name}.`, allOf: [RULE] }] as const,
  );
  const each = rules.map(({ id, summary, severity, options }) => {
    const description = `${summary}. Default: ${severity}.`;
    return [id, options ? { description, ...settingsOf(options) } : { description, allOf: [RULE] }] as const;
  });
  const withdrawn = withdrawnIds().map((id) => [id, { description: 'Withdrawn; it has no effect.' }] as const);
  return {
    description: 'The severity and options of a rule, or the severity of a tag or a family.',
    type: ['object', 'null'],
    properties: Object.fromEntries<object>([...groups, ...each, ...withdrawn]),
    patternProperties: {
      [CUSTOM]: { description: 'A rule from --custom-rules.', anyOf: [SEVERITY, { type: 'object' }] },
    },
    additionalProperties: false,
  };
}

export function ruleDefinitions(rules: readonly Rule[]): object {
  const ids = [...rules.map(({ id }) => id), ...withdrawnIds()];
  const selector = { $ref: '#/definitions/selector' };
  return {
    severity: { enum: ['off', ...SEVERITIES] },
    rule: settingsOf({}),
    selector: {
      anyOf: [
        { enum: [...groupsOf(rules), ...ids, ...ids.filter((id) => /^\d+$/.test(id)).map(Number)] },
        { type: 'string', pattern: CUSTOM },
        { description: 'Several, between commas.', type: 'string', pattern: '[\\s,]' },
      ],
    },
    selectors: { anyOf: [{ type: 'array', items: selector }, selector, { type: 'null' }] },
  };
}

function settingsOf(options: NonNullable<Rule['options']>): object {
  const own = Object.entries(options).map(([name, option]) => {
    const kind = typeof option.default === 'boolean' ? { type: 'boolean' } : { allOf: [WORDS] };
    return [name, { description: option.description, default: option.default, ...kind }] as const;
  });
  const ignore = { description: 'Files that the rule passes over, as in .gitignore.', allOf: [WORDS] };
  const properties = { severity: SEVERITY, ignore, ...Object.fromEntries(own) };
  return { anyOf: [SEVERITY, { type: 'object', properties, additionalProperties: false }] };
}

/** Tags and families, in each spelling that selects a rule. */
function groupsOf(rules: readonly Rule[]): string[] {
  const names = rules.flatMap(({ id, tags = [] }) => [familyOf(id), `${familyOf(id)}/*`, ...tags]);
  return [...new Set(names)].filter((name) => selectorProblem(name, rules) === undefined).sort();
}

function withdrawnIds(): string[] {
  return Array.from({ length: 1000 }, (_, number) => String(number)).filter(isWithdrawn);
}
