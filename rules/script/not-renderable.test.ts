import { testRule } from '../testing.ts';
import rule from './not-renderable.ts';
import { BOOTSTRAP, bootstrapScript, DEPLOY, deployScript, usedScript } from './testing.ts';

testRule(rule, {
  valid: {
    "salt-cloud's names and Jinja's own": usedScript(
      "{% set a = range(2) | list %}\necho {{ vm.name | upper }} {{ opts['x'] }} {{ minion }} {{ a[0] }}",
    ),
    'a test of an undefined name': usedScript(
      '{% if extra %}:{% endif %}\n{% if more is defined %}{{ more.a }}{% endif %}',
    ),
    'a raw block': deployScript('{% raw %}echo ${#a}{% endraw %}'),
    'a syntax error that the cloud rule reports': usedScript('echo ${#a}'),
    'a template of a state': {
      files: { ...usedScript('echo {{ pillar.a | json }}').files, '.salt-lint': 'templates: [minion.sh]\n' },
    },
    'text beyond ASCII': usedScript('# café'),
  },
  invalid: {
    'a length in an unused script': {
      ...deployScript('echo ${#a}'),
      findings: [{ at: `${DEPLOY}:2:7`, severity: 'warning', message: 'if a profile deploys with it', help: 'raw' }],
    },
    'a length in a fork kept elsewhere': {
      ...bootstrapScript('echo ${#a}'),
      findings: [{ at: `${BOOTSTRAP}:4`, severity: 'info', message: 'never closed' }],
    },
    "a state's names": {
      ...usedScript("echo {{ pillar.a }}\necho {{ salt['cmd.run']('id') }}"),
      findings: [
        { at: `${DEPLOY}:2:9`, message: '"pillar" is not defined' },
        { at: `${DEPLOY}:3:9`, message: '"salt" is not defined' },
      ],
    },
    'such a name on a branch': {
      ...usedScript('{% if vm.a %}{{ grains.id }}{% endif %}'),
      findings: [{ at: `${DEPLOY}:2`, severity: 'warning', message: '"grains"' }],
    },
    "Salt's filters and tags": {
      ...usedScript("echo {{ vm | json }}\n{% do vm.clear() %}\n{% include 'a.sh' %}"),
      findings: [
        { at: `${DEPLOY}:2`, message: 'no filter "json"' },
        { at: `${DEPLOY}:3`, message: 'only in the Jinja of states' },
        { at: `${DEPLOY}:4`, message: 'another template' },
      ],
    },
    'text beyond ASCII on Python 2': {
      ...usedScript('# café'),
      version: '2016.11.0',
      findings: [{ at: `${DEPLOY}:2:6`, message: 'only ASCII' }],
    },
    'Latin-1': {
      files: { ...usedScript('').files, [DEPLOY]: Buffer.from('# café', 'latin1') },
      findings: [{ at: `${DEPLOY}:1:6`, message: 'not UTF-8' }],
    },
  },
});
