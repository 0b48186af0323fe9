import type { Problem, Python, RuleContext, TemplateReading } from '@salt-lint/core';

export const PYTHON_2_IDIOMS = 'Python 2 idioms in templates';
export const PRINTED_CONTAINERS = 'Lists and mappings printed into YAML';

/** The template as one interpreter runs it; undefined where the release cannot be on that one. */
export function runBy(python: Python, template: TemplateReading, { target }: RuleContext): TemplateReading | undefined {
  return target.pythons.includes(python) ? template.on(python) : undefined;
}

/** "Salt 3000 on Python 3", or only the release where it has no choice. */
export function saltOn(python: Python, { salt, target }: RuleContext): string {
  return target.pythons.length > 1 ? `${salt}, if it runs on Python ${python},` : `${salt} on Python ${python}`;
}

/** A step lower while Python 2 is still possible, so that losing it shows in an upgrade. */
export function python3Severity(isCertain: boolean, { target }: RuleContext): Problem['severity'] {
  if (target.pythons.includes(2)) return isCertain ? 'warning' : 'info';
  return isCertain ? 'error' : 'warning';
}
