import { SALTIFY, testRule, withMap } from '../testing.ts';
import rule from './syntax-error.ts';

const provider = (line) => ({ 'cloud.providers.d/a.conf': `${SALTIFY}${line}\n` });

testRule(rule, {
  valid: {
    'a quoted string that goes on at the margin': { files: provider('  script_args: "-P\n-X"') },
    'a flow list that goes on at the margin': { files: provider('  preflight_cmds: [\na,\nb]') },
    'a comment right after a quote': { files: provider('  script: "a"# note') },
    'a file of comments': { files: { 'cloud.profiles': '# nothing yet\n' } },
  },
  invalid: {
    'a colon that a tag prints': {
      files: { 'salt/a.sls': 'x:\n  cmd.run:\n    - name: {{ "a: b" }}\n' },
      findings: [{ at: 'salt/a.sls:3', message: 'second colon', help: 'after rendering' }],
    },
    'lines that a tag joins': {
      files: { 'salt/a.sls': 'x:\n  cmd.run:\n    - name: a\n    {%- if true -%}\n    - cwd: /\n    {% endif %}\n' },
      findings: [{ at: 'salt/a.sls:3', message: 'second colon', help: 'after rendering' }],
    },
    'a broken provider file, at the profile that is asked for': {
      files: { ...provider('  a: b: c'), 'cloud.profiles': '\nweb:\n  provider: metal\n' },
      paths: ['cloud.profiles'],
      findings: [{ at: 'cloud.profiles:2', message: 'skips the whole file' }],
    },
    'a stray colon in an included file': {
      files: provider('  ssh_host: a:'),
      findings: [
        {
          at: 'cloud.providers.d/a.conf:3',
          message: 'second colon follows where a value should end, so Salt skips the whole file',
        },
      ],
    },
    'a tab in a main file': {
      files: { 'cloud.providers': 'a:\n\tdriver: saltify\n' },
      findings: [
        { at: 'cloud.providers:2:1', message: 'tab is used for indentation, so every salt-cloud command fails' },
      ],
    },
    'a main file on a release that only logs it': {
      files: { 'cloud.providers': 'a: b: c\n' },
      version: '2016.3.1',
      findings: [{ at: 'cloud.providers:1', message: 'Salt skips the whole file' }],
    },
    'a quote that is never closed, where it opens': {
      files: provider('  script: "a\n  ssh_port: 22'),
      findings: [{ at: 'cloud.providers.d/a.conf:3:11', message: 'never closed' }],
    },
    'a second document': {
      files: provider('---\nb: {}'),
      findings: [{ at: 'cloud.providers.d/a.conf:3', message: 'second document' }],
    },
    'a password that starts with a star': {
      files: provider('  password: *abc'),
      findings: [{ at: 'cloud.providers.d/a.conf:3', message: 'alias names no anchor', help: 'single quotes' }],
    },
    'a map, at its line in the template': {
      files: withMap('{% set n = 1 %}\n{# note #}\nweb:\n  - a: b: {{ n }}\n'),
      findings: [{ at: 'site.map:4', message: 'takes the map as empty' }],
    },
  },
});
