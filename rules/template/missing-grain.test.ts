import { testRule } from '../testing.ts';
import rule from './missing-grain.ts';

testRule(rule, {
  valid: {
    'a release that collects it': {
      files: { 'salt/app/init.sls': "/etc/app:\n  file.managed:\n    - contents: {{ grains['fqdns'] | json }}\n" },
      version: '3005.1',
    },
    'a minion that turns it on': {
      files: {
        'salt/app/init.sls': "/etc/app:\n  file.managed:\n    - contents: {{ grains['fqdns'] | json }}\n",
        'minion.d/grains.conf': 'enable_fqdns_grains: True\n',
      },
    },
    'both names': {
      files: {
        'salt/app/init.sls':
          "{% if grains.get('ssds') or grains.get('SSDs') %}\napp:\n  pkg.installed: []\n{% endif %}\n",
      },
    },
  },
  invalid: {
    fqdns: {
      files: { 'salt/app/init.sls': "/etc/app:\n  file.managed:\n    - contents: {{ grains['fqdns'] | json }}\n" },
      findings: [{ at: 'salt/app/init.sls:3', message: 'enable_fqdns_grains' }],
    },
    'a renamed grain': {
      files: { 'salt/app/init.sls': "{% if salt['grains.get']('SSDs') %}\napp:\n  pkg.installed: []\n{% endif %}\n" },
      findings: [{ at: 'salt/app/init.sls:1', message: 'no "SSDs" grain' }],
      fixed: { 'salt/app/init.sls': "{% if salt['grains.get']('ssds') %}\napp:\n  pkg.installed: []\n{% endif %}\n" },
    },
    'one that left core': {
      files: { 'salt/app/init.sls': '{% if grains.zpool.tank %}\napp:\n  pkg.installed: []\n{% endif %}\n' },
      version: '3008.2',
      findings: [{ at: 'salt/app/init.sls:1', message: 'no "zpool" grain' }],
    },
  },
});
