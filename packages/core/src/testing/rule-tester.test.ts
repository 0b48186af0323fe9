import { expect, it } from 'vitest';
import { defineRule } from '../engine/rule.ts';
import { ruleTester } from './rule-tester.ts';

const [clean, faulty] = [{ 'cloud.profiles': '' }, { 'cloud.profiles': 'a: {}\n' }];

function runTester({
  message = 'It is wrong',
  valid = clean,
  findings = [{ at: 'cloud.profiles:1', message: 'wrong' }],
}) {
  const rule = defineRule({
    id: 'test/rule',
    summary: 'A test',
    severity: 'error',
    cloud(config, { report }) {
      for (const { nameSpan } of config.profiles().all) report({ span: nameSpan, message });
    },
  });
  ruleTester((_, body) => body())(rule, {
    valid: { a: { files: valid } },
    invalid: { b: { files: faulty, findings } },
  });
}

it('passes a rule that does what its cases say', () => {
  expect(() => runTester({})).not.toThrow();
});

it.each([
  ['a finding in a valid case', { valid: faulty }],
  ['a valid case that checks no file', { valid: { 'a.txt': '' } }],
  ['an invalid case with no findings', { findings: [] }],
  ['another line', { findings: [{ at: 'cloud.profiles:2', message: 'wrong' }] }],
  ['another severity', { findings: [{ at: 'cloud.profiles:1', severity: 'info', message: 'wrong' }] }],
  ['other words', { findings: [{ at: 'cloud.profiles:1', message: 'right' }] }],
  ['an unfilled placeholder', { message: 'It is wrong in {subject}' }],
  ['a value that is missing from the message', { message: 'It is wrong in "undefined"' }],
])('fails on %s', (_, setup) => {
  expect(() => runTester(setup)).toThrow();
});
