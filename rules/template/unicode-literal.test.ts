import { testRule } from '../testing.ts';
import rule from './unicode-literal.ts';

testRule(rule, {
  valid: {
    'a release that strips it': {
      files: { 'salt/app/init.sls': "/etc/app:\n  file.managed:\n    - contents: u'a'\n" },
      version: '2018.3.4',
    },
    'text that is no scalar of its own': {
      files: {
        'salt/app/init.sls':
          "/etc/app:\n  file.managed:\n    - contents: |\n        u'a'\n    - name: \"u'a'\" # u'a'\n    - user: echo u'a'\n",
      },
    },
  },
  invalid: {
    'a value': {
      files: { 'salt/app/init.sls': "/etc/app:\n  file.managed:\n    - contents: u'a'\n" },
      findings: [{ at: 'salt/app/init.sls:3', message: 'with the u' }],
      fixed: { 'salt/app/init.sls': "/etc/app:\n  file.managed:\n    - contents: 'a'\n" },
    },
    'items of a flow list': {
      files: { 'salt/app/init.sls': '/etc/app:\n  file.managed:\n    - contents: [u\'a\', u"b"]\n' },
      from: '2018.3.4',
      version: '2019.2.0',
      findings: [
        { at: 'salt/app/init.sls:3', message: 'with the u' },
        { at: 'salt/app/init.sls:3', message: 'with the u' },
      ],
      fixed: { 'salt/app/init.sls': '/etc/app:\n  file.managed:\n    - contents: [\'a\', "b"]\n' },
    },
  },
});
