import { testRule } from '../testing.ts';
import rule from './missing-include.ts';
import { inState } from './testing.ts';

function pillarIncluding(name: string): Record<string, string> {
  return inState('', {
    'pillar/top.sls': "base:\n  '*': [web]\n",
    'pillar/common.sls': 'a: 1\n',
    'pillar/web/init.sls': `include: [${name}]\n`,
    'pillar/web/ports.sls': 'b: 1\n',
  });
}

testRule(rule, {
  valid: {
    'relative names and globs': {
      files: inState('include: [web.*]\n', {
        'salt/web/init.sls': 'include: [.conf, ..a]\n',
        'salt/web/conf.sls': 'include: [web]\n',
      }),
    },
    'formulas, environments and computed names': {
      files: inState('include:\n  - users\n  - dev: a.b\n  - a.{{ grains.os }}\n'),
    },
    'a pillar of which much is kept elsewhere': {
      files: inState('', {
        'pillar/top.sls': "base:\n  '*': [web.keys, web.users, web.hosts, web.local]\n",
        'pillar/web/init.sls': '',
      }),
    },
    'a file that a build makes': { files: inState('include: [a.made]\n', { 'salt/a/made.sls.in': '' }) },
    'a pillar that may be missing': {
      files: inState('', {
        'pillar/top.sls': "base:\n  '*':\n    - ignore_missing: True\n    - webb\n",
        'pillar/web.sls': '',
      }),
    },
    "a relative name at the pillar's root": { files: pillarIncluding('.common') },
    'a relative name in pillar, from 3001': { version: '3001', files: pillarIncluding('.ports') },
  },
  invalid: {
    'a relative name in pillar, before 3001': {
      version: '2018.3.4',
      files: pillarIncluding('.ports'),
      findings: [
        { at: 'pillar/web/init.sls:1', severity: 'warning', message: 'does not compile', help: '"web.ports"' },
      ],
    },
    'a pillar that some releases leave out in silence': {
      version: '3000',
      files: pillarIncluding('.gone'),
      findings: [{ at: 'pillar/web/init.sls:1', severity: 'warning', message: 'silently leaves it out' }],
    },
    'the path of a file': {
      files: inState('include: [web/init.sls]\n', { 'salt/web/init.sls': '' }),
      findings: [{ at: 'salt/a.sls:1', message: '"web/init.sls"', help: '"web"' }],
    },
    'a relative name': {
      files: inState('include: [web]\n', { 'salt/web/init.sls': 'include: [.confg]\n', 'salt/web/config.sls': '' }),
      findings: [{ at: 'salt/web/init.sls:1', message: '".confg"', help: '".config"' }],
    },
    'a missing dot': {
      files: inState('include: [web]\n', { 'salt/web/init.sls': 'include: [config]\n', 'salt/web/config.sls': '' }),
      findings: [{ at: 'salt/web/init.sls:1', message: '"config"', help: '".config"' }],
    },
    'a name in a top file': {
      files: inState('', { 'pillar/top.sls': "base:\n  '*':\n    - web.keys\n", 'pillar/web/init.sls': '' }),
      findings: [{ at: 'pillar/top.sls:3', severity: 'warning', message: 'pillar does not compile' }],
    },
    'a slip beside a formula': {
      files: inState('include: [users, ngnix]\n', { 'salt/nginx.sls': '' }),
      findings: [{ at: 'salt/a.sls:1', severity: 'warning', message: 'another root' }],
    },
  },
});
