import { testRule, withMap, withProfiles } from '../testing.ts';
import rule from './jinja-not-rendered.ts';

const templated = { 'files/cloud.profiles.d/a.conf': 'web:\n  provider: {{ pillar.provider }}\n' };
const state = (args) =>
  `/etc/salt/cloud.profiles.d:\n  file.recurse:\n    - source: salt://files/cloud.profiles.d\n${args}`;

testRule(rule, {
  valid: {
    'a file that a state renders': { files: { ...templated, 'cloud.sls': state('    - template: jinja\n') } },
    'a file in a state tree': { files: { ...templated, 'top.sls': 'base: {}\n' } },
    'a file declared a template': { files: { ...templated, '.salt-lint': 'templates: [files]\n' } },
    'braces for another program': {
      files: withProfiles("web:\n  userdata: '{{ grains.id }}'\n  tag:\n    a: '{{ .Name }}'\n"),
    },
  },
  invalid: {
    'a tag that breaks the file': {
      files: templated,
      findings: [{ at: 'files/cloud.profiles.d/a.conf:2:13', message: 'skips the whole file' }],
    },
    'a state that does not render it': {
      files: { ...templated, 'cloud.sls': state('') },
      findings: [
        { at: 'files/cloud.profiles.d/a.conf:2', severity: 'error', message: 'not rendered', help: 'template: jinja' },
      ],
    },
    'a quoted lookup': {
      files: withProfiles('web:\n  size: "{{ pillar.size }}"\n'),
      findings: [{ at: 'cloud.profiles:2', message: 'size keeps its braces' }],
    },
    'Jinja in a map before 2015.5.0': {
      files: withMap('web:\n  - a{{ 1 }}\n'),
      version: '2014.7.9',
      findings: [{ at: 'site.map:2', severity: 'error', message: 'Mako' }],
    },
  },
});
