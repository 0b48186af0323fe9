import { testRule } from '../testing.ts';
import rule from './refused-by-sandbox.ts';

testRule(rule, {
  valid: {
    'a release without it': {
      files: {
        'salt/app/init.sls': '{% if pillar.a.__class__ == pillar.b %}\napp:\n  pkg.installed: []\n{% endif %}\n',
      },
      version: '3002.2',
    },
    'keys with underscores, and a range that fits': {
      files: {
        'salt/app/init.sls':
          '{% if opts.__role or pillar._a or range(100000) or range(0, 200000, 2) %}\napp:\n  pkg.installed: []\n{% endif %}\n',
      },
    },
    'an attribute that is only asked about': {
      files: {
        'salt/app/init.sls':
          '{% if pillar.a.__class__ is defined or pillar.b.__doc__ | default(1) %}\napp:\n  pkg.installed: []\n{% endif %}\n',
      },
    },
  },
  invalid: {
    'a name that may be a key, and a chain once': {
      files: {
        'salt/app/init.sls':
          '{% if pillar.a.__name__ %}\napp:\n  pkg.installed: []\n{% elif pillar.a.__class__.__name__ %}{% endif %}\n',
      },
      findings: [
        { at: 'salt/app/init.sls:1', severity: 'warning', message: '"__name__"' },
        { at: 'salt/app/init.sls:4', message: '"__class__"' },
      ],
    },
    'an internal attribute': {
      files: {
        'salt/app/init.sls': '{% if pillar.a.__class__ == pillar.b %}\napp:\n  pkg.installed: []\n{% endif %}\n',
      },
      findings: [{ at: 'salt/app/init.sls:1', message: '"__class__"' }],
    },
    'one by another way': {
      files: {
        'salt/app/init.sls':
          "{% if pillar['__len__']() or pillar | attr('__class__') %}\napp:\n  pkg.installed: []\n{% endif %}\n",
      },
      findings: [
        { at: 'salt/app/init.sls:1', message: '"__len__"' },
        { at: 'salt/app/init.sls:1', message: '"__class__"' },
      ],
    },
    'a long range': {
      files: { 'salt/app/init.sls': '{% if range(100001) %}\napp:\n  pkg.installed: []\n{% endif %}\n' },
      findings: [{ at: 'salt/app/init.sls:1', message: 'more than 100000' }],
    },
  },
});
