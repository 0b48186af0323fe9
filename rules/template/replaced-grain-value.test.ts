import { testRule } from '../testing.ts';
import rule from './replaced-grain-value.ts';

testRule(rule, {
  valid: {
    'an earlier release': {
      files: {
        'salt/app/init.sls': "{% if grains['os_family'] == 'Rocky' %}\napp:\n  pkg.installed: []\n{% endif %}\n",
      },
      version: '3002.9',
    },
    'a list with the new value too': {
      files: {
        'salt/app/init.sls':
          "{% if grains.os_family in ['RedHat', 'Rocky'] %}\napp:\n  pkg.installed: []\n{% endif %}\n",
      },
    },
    'the os grain': {
      files: { 'salt/app/init.sls': "{% if grains.os == 'Rocky' %}\napp:\n  pkg.installed: []\n{% endif %}\n" },
    },
  },
  invalid: {
    'the old family': {
      files: {
        'salt/app/init.sls': "{% if grains['os_family'] == 'Rocky' %}\napp:\n  pkg.installed: []\n{% endif %}\n",
      },
      from: '3002.9',
      version: '3004',
      findings: [{ at: 'salt/app/init.sls:1', message: '"RedHat" where it was "Rocky"' }],
    },
  },
});
