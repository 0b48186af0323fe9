import { testRule } from '../testing.ts';
import rule from './missing-requisite.ts';
import { inState, stateOf } from './testing.ts';

testRule(rule, {
  valid: {
    'IDs, names, globs and files': {
      files: inState(
        `include: [b]\n${stateOf('cmd.run', 'require: [y, {file: /a}, {pkg: q}, {file: /a*}, {sls: b}]')}`,
        { 'salt/b.sls': 'y:\n  file.managed:\n    - name: /a\n  pkg.installed:\n    - names: [p, q]\n' },
      ),
    },
    'a state of the file that includes this one': {
      files: inState('include: [b]\ny: pkg.installed\n', { 'salt/b.sls': stateOf('cmd.run', 'require: [{pkg: y}]') }),
    },
    'a computed ID': {
      files: inState(`{{ pillar.p }}-pkg: pkg.installed\n${stateOf('cmd.run', 'require: [{pkg: web-pkg}]')}`),
    },
    'a formula in the run': { files: inState(`include: [users]\n${stateOf('cmd.run', 'require: [{user: deploy}]')}`) },
    'an included file that cannot be read': {
      files: inState(`include: [b]\n${stateOf('cmd.run', 'require: [{user: deploy}]')}`, { 'salt/b.sls': '#!py\n' }),
    },
  },
  invalid: {
    'a slip': {
      files: inState(`nginx: pkg.installed\n${stateOf('cmd.run', 'watch: [{pkg: ngnix}]')}`),
      findings: [{ at: 'salt/a.sls:4', message: '"x" fails', help: '"nginx"' }],
    },
    'the wrong module': {
      files: inState(`nginx: pkg.installed\n${stateOf('cmd.run', 'require_in: [{service: nginx}]')}`),
      findings: [{ at: 'salt/a.sls:4', message: 'applies no state', help: 'pkg state' }],
    },
    'a file that nothing includes': {
      files: inState(stateOf('cmd.run', 'require: [{pkg: y}]'), { 'salt/b.sls': 'y: pkg.installed\n' }),
      findings: [{ at: 'salt/a.sls:3', severity: 'warning', message: '"y"', help: 'include "b"' }],
    },
    'an extension of nothing': {
      files: inState('extend:\n  y:\n    pkg.installed: []\n'),
      findings: [{ at: 'salt/a.sls:2', message: '"extend"' }],
    },
  },
});
