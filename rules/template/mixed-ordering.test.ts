import { testRule } from '../testing.ts';
import rule from './mixed-ordering.ts';

testRule(rule, {
  valid: {
    'Python 2': {
      files: { 'salt/app/init.sls': '{% if grains.osrelease > 7 %}\napp:\n  pkg.installed: []\n{% endif %}\n' },
      version: '3000',
      python: 2,
    },
    'numbers, equality and the unknown': {
      files: {
        'salt/app/init.sls':
          '{% if grains.osrelease | float > 7 or grains.osrelease == 7 or pillar.a > 1 or grains.num_cpus > 2 %}\napp:\n  pkg.installed: []\n{% endif %}\n',
      },
    },
    'a value that is tested first': {
      files: {
        'salt/app/init.sls':
          "{% if pillar.get('a', none) and pillar.get('a', none) > 1 %}\napp:\n  pkg.installed: []\n{% endif %}\n",
      },
    },
  },
  invalid: {
    'a string grain': {
      files: { 'salt/app/init.sls': '{% if grains.osrelease >= 7 %}\napp:\n  pkg.installed: []\n{% endif %}\n' },
      findings: [{ at: 'salt/app/init.sls:1', message: 'is a string' }],
    },
    'a default of None': {
      files: { 'salt/app/init.sls': "{% if 1 < pillar.get('a', none) %}\napp:\n  pkg.installed: []\n{% endif %}\n" },
      findings: [{ at: 'salt/app/init.sls:1', message: 'can be None', severity: 'warning' }],
    },
  },
});
