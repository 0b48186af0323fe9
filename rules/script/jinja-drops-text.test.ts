import { testRule } from '../testing.ts';
import rule from './jinja-drops-text.ts';
import { BOOTSTRAP, bootstrapScript, DEPLOY, usedScript } from './testing.ts';

testRule(rule, {
  valid: {
    'a Jinja comment': usedScript('{# why #}\necho a'),
    'a comment after a dollar sign': usedScript('grep a${# end #}'),
    'defined names': usedScript("{% set a = 1 %}echo {{ a }} {{ minion }} {{ b | default('') }}"),
    'a raw block': usedScript('{% raw %}echo ${#a} ${b%#} {{c}}{% endraw %}'),
  },
  invalid: {
    'code between two expansions': {
      ...usedScript('echo ${#a}\ninstall_salt\necho ${b%#}'),
      findings: [{ at: `${DEPLOY}:2:6`, severity: 'error', message: '2 lines below' }],
    },
    'the same in a fork kept elsewhere': {
      ...bootstrapScript('echo ${#a} ${b%#}'),
      findings: [{ at: `${BOOTSTRAP}:4`, severity: 'info', message: 'on this line' }],
    },
    'braces meant for awk': {
      ...usedScript("awk '{{print}}' /etc/hosts"),
      findings: [{ at: `${DEPLOY}:2:8`, message: '"print" is not defined' }],
    },
  },
});
