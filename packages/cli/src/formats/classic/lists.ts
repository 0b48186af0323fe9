import { familyOf, groupBy, type Rule } from '@salt-lint/core';
import { printable } from '../../terminal.ts';

/** Two lines for each rule. The second is the first paragraph of its page, where it has one. */
export function ruleList(rules: readonly Rule[], pageOf: (rule: Rule) => string | undefined): string {
  return rules
    .toSorted((a, b) => (a.id < b.id ? -1 : 1))
    .map((rule) => {
      const description =
        pageOf(rule)
          ?.split(/\r?\n\r?\n/)[1]
          ?.replace(/\s+/g, ' ') ?? rule.summary;
      return `${printable(`${rule.id}: ${rule.summary}`)}\n ${printable(description)}`;
    })
    .join('\n');
}

/** Each tag and family, with its rules as a Python list. */
export function tagList(rules: readonly Rule[]): string {
  const tags = new Set(rules.flatMap(({ tags = [] }) => tags));
  const memberships = rules.flatMap(({ id, tags: own = [] }) => {
    const family = familyOf(id);
    return [...own, tags.has(family) ? `${family}/*` : family].map((name) => ({ name, id }));
  });
  return Array.from(
    groupBy(memberships, ({ name }) => name),
    ([name, members]) => printable(`${name} [${members.map(({ id }) => `'[${id}]'`).join(', ')}]`),
  )
    .sort()
    .join('\n');
}
