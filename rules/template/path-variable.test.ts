import { testRule } from '../testing.ts';
import rule from './path-variable.ts';

testRule(rule, {
  valid: {
    'a file on which releases agree': {
      files: {
        'salt/top.sls': "base:\n  '*':\n    - app\n",
        'salt/app/config.sls': '/etc/app:\n  file.managed:\n    - source: salt://{{ tpldir }}/app.conf\n',
      },
      version: '3004',
    },
    'an upgrade that starts after the correction': {
      files: {
        'salt/top.sls': "base:\n  '*':\n    - app\n",
        'salt/app/app.sls': '/etc/app:\n  file.managed:\n    - source: salt://{{ tpldir }}/app.conf\n',
      },
      from: '3005',
      version: '3006',
    },
    'a variable of its own': {
      files: {
        'salt/top.sls': "base:\n  '*':\n    - app\n",
        'salt/app/app.sls':
          "{% set tpldir = 'app' %}\n/etc/app:\n  file.managed:\n    - source: salt://{{ tpldir }}/app.conf\n",
      },
      version: '3004',
    },
  },
  invalid: {
    'a file named like its folder': {
      files: {
        'salt/top.sls': "base:\n  '*':\n    - app\n",
        'salt/app/app.sls': '/etc/app:\n  file.managed:\n    - source: salt://{{ tpldir }}/app.conf\n',
      },
      version: '3004',
      findings: [{ at: 'salt/app/app.sls:3', message: 'sets tpldir to "."' }],
    },
    'the same after the correction': {
      files: {
        'salt/top.sls': "base:\n  '*':\n    - app\n",
        'salt/app/app.sls': '/etc/app:\n  file.managed:\n    - source: salt://{{ tpldir }}/app.conf\n',
      },
      from: '3004',
      version: '3005',
      findings: [{ at: 'salt/app/app.sls:3', message: 'sets tpldir to "app"', severity: 'warning' }],
    },
    'the regression in 3000': {
      files: {
        'salt/top.sls': "base:\n  '*':\n    - app\n",
        'salt/app/config.sls': '/etc/app:\n  file.managed:\n    - source: salt://{{ slspath }}/app.conf\n',
      },
      from: '2019.2.0',
      version: '3000',
      findings: [{ at: 'salt/app/config.sls:3', message: 'sets slspath to "app/config"' }],
    },
  },
});
