import { testRule } from '../testing.ts';
import rule from './major-release-type.ts';

testRule(rule, {
  valid: {
    'a string, where it is one': {
      files: {
        'salt/app/init.sls': "{% if grains['osmajorrelease'] == '7' %}\napp:\n  pkg.installed: []\n{% endif %}\n",
      },
      version: '2016.11.10',
    },
    'a conversion': {
      files: {
        'salt/app/init.sls':
          "{% if grains.osmajorrelease | string == '7' or grains.osmajorrelease | int > 6 %}\napp:\n  pkg.installed: []\n{% endif %}\n",
      },
    },
    'both types': {
      files: {
        'salt/app/init.sls':
          "{% if grains.osmajorrelease == '7' or grains.osmajorrelease == 7 %}\napp:\n  pkg.installed: []\n{% endif %}\n",
      },
    },
  },
  invalid: {
    'equality with a string': {
      files: {
        'salt/app/init.sls': "{% if grains['osmajorrelease'] == '7' %}\napp:\n  pkg.installed: []\n{% endif %}\n",
      },
      from: '2016.11.10',
      version: '2017.7.8',
      findings: [{ at: 'salt/app/init.sls:1', message: 'never equals a string' }],
      fixed: {
        'salt/app/init.sls':
          "{% if grains['osmajorrelease'] | string == '7' %}\napp:\n  pkg.installed: []\n{% endif %}\n",
      },
    },
    'a variable in a list': {
      files: {
        'salt/app/init.sls':
          "{% set major = salt['grains.get']('osmajorrelease') %}\n{% if major in ['6', '7'] %}\napp:\n  pkg.installed: []\n{% endif %}\n",
      },
      findings: [{ at: 'salt/app/init.sls:2', message: 'never equals' }],
      fixed: {
        'salt/app/init.sls':
          "{% set major = salt['grains.get']('osmajorrelease') %}\n{% if major | string in ['6', '7'] %}\napp:\n  pkg.installed: []\n{% endif %}\n",
      },
    },
    'a key and a method': {
      files: {
        'salt/app/init.sls':
          "{% if {'7': 1}[grains.osmajorrelease] or grains.osmajorrelease.startswith('7') %}\napp:\n  pkg.installed: []\n{% endif %}\n",
      },
      findings: [
        { at: 'salt/app/init.sls:1', message: 'matches no key' },
        { at: 'salt/app/init.sls:1', message: 'calling startswith()' },
      ],
      fixed: {
        'salt/app/init.sls':
          "{% if {'7': 1}[grains.osmajorrelease | string] or (grains.osmajorrelease | string).startswith('7') %}\napp:\n  pkg.installed: []\n{% endif %}\n",
      },
    },
    'a number, where it is a string': {
      files: { 'salt/app/init.sls': '{% if grains.osmajorrelease == 7 %}\napp:\n  pkg.installed: []\n{% endif %}\n' },
      version: '2016.11.10',
      findings: [{ at: 'salt/app/init.sls:1', message: 'never equals a number', severity: 'warning' }],
      fixed: {
        'salt/app/init.sls': '{% if grains.osmajorrelease | int == 7 %}\napp:\n  pkg.installed: []\n{% endif %}\n',
      },
    },
  },
});
