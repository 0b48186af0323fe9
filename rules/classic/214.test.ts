import { testRule } from '../testing.ts';
import rule from './214.ts';
import { sls } from './testing.ts';

testRule(rule, {
  valid: {
    'a template': sls('{{ a }}', 'files/a.conf.jinja'),
    'a file that is imported': {
      files: { 'a.sls': '{% from "b.lib.sls" import c %}', 'b.lib.sls': '{% set c = 1 %}' },
    },
  },
  invalid: {
    'a version': { ...sls('', 'php7.4.sls'), findings: [{ at: 'php7.4.sls:1', message: '"php7.4" does not lead' }] },
    'a hidden file': { ...sls('', '.old.sls'), findings: [{ at: '.old.sls:1', message: '".old" does not lead' }] },
  },
});
