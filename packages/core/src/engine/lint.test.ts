import { expect, it } from 'vitest';
import { requestFor } from '../testing/index.ts';
import { planFixes } from './fix.ts';
import { lint } from './lint.ts';
import { defineRule } from './rule.ts';

const files = { 'cloud.profiles': 'a: {}\n' };

/** A rule that finds something on these release lines. */
const findingOn = (severities) =>
  defineRule({
    id: 'test/rule',
    summary: 'A test',
    severity: 'error',
    document({ source }, { target, report, salt }) {
      const severity = severities[target.line];
      if (severity) report({ span: source.start, severity, message: `${salt} fails` });
    },
  });

const outcomeOf = (rules, saltVersion) => lint({ ...requestFor(rules, { files }), saltVersion });

it('keeps the mildest severity of a finding that holds on every supported line', () => {
  const { findings } = outcomeOf([findingOn({ 3006: 'error', 3007: 'warning', 3008: 'error' })]);
  expect(findings).toMatchObject([{ severity: 'warning', message: 'Salt fails' }]);
});

it('makes a note of one that holds on some, and says how to choose', () => {
  const rule = findingOn({ 3007: 'error', 3008: 'error' });
  expect(outcomeOf([rule]).findings).toMatchObject([
    { severity: 'info', message: 'Salt 3007 or 3008 fails', help: expect.stringContaining('--salt-version') },
  ]);
  expect(outcomeOf([rule], '3007.1').findings).toMatchObject([{ severity: 'error', message: 'Salt 3007.1 fails' }]);
});

it('names a rule that throws, and runs the others', () => {
  const broken = defineRule({
    id: 'test/broken',
    summary: 'A test',
    severity: 'error',
    cloud() {
      throw new Error('oops');
    },
  });
  const { findings, failures } = outcomeOf([broken, findingOn({ 3006: 'error' })], '3006');
  expect([findings.length, failures]).toEqual([1, [expect.stringMatching(/test\/broken failed.*oops/)]]);
});

it('leaves a file alone if its fixes would give it a syntax error', () => {
  const breaker = defineRule({
    id: 'test/syntax-error',
    summary: 'A test',
    severity: 'error',
    document({ source, yaml }, { report }) {
      if (yaml.error) report({ span: source.start, message: 'It is broken' });
    },
  });
  const fixer = defineRule({
    ...breaker,
    id: 'test/rule',
    document({ source, yaml }, { report }) {
      const fix = { edits: [{ start: 0, end: 0, text: '[' }] };
      if (!yaml.error) report({ span: source.start, message: 'It needs a bracket', fix });
    },
  });
  const request = requestFor([breaker, fixer], { files });
  const plan = planFixes(request, (fileSystem) => lint({ ...request, fileSystem }).findings, { unsafe: false });
  expect(plan).toEqual({
    files: [],
    notices: ['cloud.profiles was not fixed: it would have a syntax error after its fixes'],
  });
});
