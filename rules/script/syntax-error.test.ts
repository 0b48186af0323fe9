import { testRule } from '../testing.ts';
import rule from './syntax-error.ts';
import { BOOTSTRAP, bootstrapScript, DEPLOY, deployScript } from './testing.ts';

testRule(rule, {
  valid: {
    Bash: deployScript('a=(1 2)\n[[ -n $a ]] && cat <<EOF\n}\nEOF'),
    'a payload after exit': deployScript('exit 0\n) " ('),
    'tags that are no shell': deployScript("{% for key in vm.get('keys', []) %}\necho '{{ key['a'] }}'\n{% endfor %}"),
    'branches that each open a block': deployScript(
      '{% if vm.a %}\nif true; then\n{% else %}\nif false; then\n{% endif %}\n:\nfi',
    ),
    'a template that does not parse, which is the cause': deployScript('{% if (vm.a %}\n:'),
  },
  invalid: {
    'a stray keyword': {
      ...bootstrapScript('echo a\nfi\ndone'),
      findings: [{ at: `${BOOTSTRAP}:5:1`, message: "unexpected token 'fi'" }],
    },
    'a block left open': {
      ...deployScript('if true; then\n:'),
      findings: [{ at: `${DEPLOY}:3`, message: "expected 'fi'" }],
    },
    'an error inside a substitution': {
      ...deployScript('a=$(echo; done)'),
      findings: [{ at: `${DEPLOY}:2`, message: 'syntax error' }],
    },
    'an error in every rendering': {
      ...deployScript('{% if vm.a %}\necho {{ vm.a }}\n{% endif %}\nesac'),
      findings: [{ at: `${DEPLOY}:5:1`, severity: 'warning', message: 'esac' }],
    },
    'a word beside a secret, without quoting it': {
      ...deployScript('PASSWORD=a; (:) hunter2'),
      findings: [{ at: `${DEPLOY}:2`, message: 'unexpected text' }],
    },
    'a web page': {
      files: { [BOOTSTRAP]: '<!DOCTYPE html>\n<html>\n' },
      findings: [{ at: `${BOOTSTRAP}:1`, message: 'web page' }],
    },
  },
});
