import { findingsOf } from '@salt-lint/core/testing';
import { expect, it } from 'vitest';
import { rules } from '../index.ts';
import { testRule, withProfiles } from '../testing.ts';
import rule from './unused-suppression.ts';

const REAL = 'yaml/duplicate-key';
const STATE = 'a:\n  test.nop: []\n';
const TWICE = 'a:\n  test.nop: []\na: # salt-lint disable-line NAMES\n  test.nop: []\n';
const alongside = rules.filter((other) => other !== rule);
const unusedIn = (scenario) => findingsOf(rules, scenario).filter((finding) => finding.rule === rule.id);

const tree = (files, rest = {}) => ({ files, alongside, ...rest });
const stale = (path, text, at, fixed, message = REAL) =>
  tree({ [path]: text, 'top.sls': '' }, { findings: [{ at: `${path}:${at}`, message }], fixed: { [path]: fixed } });

testRule(rule, {
  valid: {
    'a comment that is at work': tree({ 'a.sls': TWICE.replace('NAMES', REAL) }),
    'a rule that is off': tree({
      'a.sls': `# salt-lint disable-file ${REAL}\n`,
      '.salt-lint': `rules: {${REAL}: 'off'}`,
    }),
    'a custom rule that is not loaded': tree({ 'a.sls': '# salt-lint disable-file custom/mine, custom\n' }),
    'a comment that names no rule': tree({ 'a.sls': '# salt-lint disable-file\n' }),
    'ShellCheck when it did not run': tree({
      'cloud.deploy.d/a.sh': '# salt-lint disable-file script/shellcheck\n:\n',
    }),
    'a rule that needs an inventory': tree({ 'a.sls': '# salt-lint disable-file id/duplicate\n' }),
    'a file that does not parse, even if nothing says so': tree({
      'a.sls': `# salt-lint disable-file ${REAL}\na: [\n`,
      '.salt-lint': "rules: {yaml/syntax-error: 'off'}",
    }),
    'a template that does not parse': tree({ 'a.sls': `# salt-lint disable-file ${REAL}\n{% if %}\n` }),
    'a profile whose providers do not parse': tree({
      'cloud.providers': 'a: [\n',
      'cloud.profiles': 'web:\n  provider: b # salt-lint disable-line cloud/unknown-provider\n',
    }),
    'a finding of an older release': tree({
      'a.sls': '{# salt-lint disable-next-line template/unavailable-filter #}\n{% set a = "b" | to_bool %}\n',
    }),
    'a finding of a newer release': tree(
      {
        'a.sls':
          '{# salt-lint disable-next-line template/removed-dict-method #}\n{% for a in {}.iteritems() %}{% endfor %}\n',
      },
      { version: '2016.11.0' },
    ),
    'a finding of a single release': tree(
      withProfiles(
        '# salt-lint disable-file cloud/known-regression\nweb:\n  provider: aws\n  image: ami-1\n  size: t2.micro\n  del_root_vol_on_destroy: true\n',
      ),
    ),
    "another tool's noqa": tree({
      'top.sls': '',
      '_modules/a.py': 'import os  # noqa: E501, 999\nimport re  # noqa\n',
    }),
    'a comment that says it may be unused': tree({ 'a.sls': `# salt-lint disable-file ${REAL}, ${rule.id}\n` }),
  },
  invalid: {
    'a comment on its own line': stale('a.sls', `# salt-lint disable-next-line ${REAL} -- why\n${STATE}`, 1, STATE),
    'a comment after data': stale('a.sls', `a:  # salt-lint disable-line ${REAL}\n  test.nop: []\n`, 1, STATE),
    'a Jinja comment': stale('a.sls', `a: {# salt-lint disable-line ${REAL} #}\n  test.nop: []\n`, 1, STATE),
    'a part of a comment': stale('a.sls', `# salt-lint disable-file ${REAL} # keep\n${STATE}`, 1, `# keep\n${STATE}`),
    'the first of two names': stale(
      'a.sls',
      TWICE.replace('NAMES', `map/include, ${REAL}`),
      3,
      TWICE.replace('NAMES', REAL),
      'map/include',
    ),
    'the last of two names': stale(
      'a.sls',
      TWICE.replace('NAMES', `${REAL} map/include -- why`),
      3,
      TWICE.replace('NAMES', `${REAL} -- why`),
      'map/include',
    ),
    'an enable with no disable': stale(
      'a.sls',
      `${STATE}# salt-lint enable ${REAL}\n`,
      3,
      STATE,
      'no "disable" above it',
    ),
  },
});

it.each([
  ['{# salt-lint disable-next-line jinja/render-error -#}\nb {{ 1 }}\n', false],
  ['{# salt-lint disable-next-line jinja/render-error #}\nb {{ 1 }}\n', true],
  ['b {{ 1 }} # salt-lint disable-line jinja/render-error\n', true],
])('knows whether taking the comment out of %j changes the output', (text, unsafe) => {
  expect(unusedIn({ files: { 'top.sls': '', 'a.conf.j2': text } }).map(({ fix }) => fix.unsafe)).toEqual([unsafe]);
});

it.each(['{{ none }}/duplicate-key', '{{ 201 }}'])('offers no fix that would break the tag in %s', (names) => {
  const files = { 'a.sls': `a:\n  # salt-lint disable-next-line ${names}\n  test.nop: []\n` };
  const findings = findingsOf(rules, { files }).filter((finding) => finding.rule.endsWith('-suppression'));
  expect(findings.map(({ fix }) => fix)).toEqual([undefined, undefined]);
});
