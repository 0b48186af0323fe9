import { testRule } from '../testing.ts';
import rule from './missing-requisite.ts';
import { inState, stateOf } from './testing.ts';

const twoNamedWeb = 'y:\n  service.running: [{name: web}]\nz:\n  service.enabled: [{name: web}]\n';

function needingB(text: string, include = 'include: [b]\n'): Record<string, string> {
  return inState(include + stateOf('cmd.run', 'require: [{sls: b}]'), {
    'salt/b.sls': text,
    'salt/c.sls': 'z: cmd.run\n',
  });
}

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
    'a list that a later one replaces': {
      files: inState(stateOf('cmd.run', 'require: [gone]', 'require: [y]') + 'y: cmd.run\n'),
    },
    'a reversed list that an extension replaces': {
      files: inState(stateOf('cmd.run', 'require_in: [{cmd: gone}]') + 'extend:\n  x:\n    cmd: [{require_in: []}]\n'),
    },
    'a state that is excluded by its ID': {
      files: inState(`exclude: [{id: x}]\n${stateOf('cmd.run', 'require: [gone]')}`),
    },
    'a state that is excluded with its file': {
      files: inState('include: [b]\nexclude: [{sls: b}]\n', { 'salt/b.sls': stateOf('cmd.run', 'require: [gone]') }),
    },
    'a module that an extension adds to an ID': {
      files: inState(
        `y: pkg.installed\nextend:\n  y:\n    service.running: []\n${stateOf('cmd.run', 'require: [{service: y}]')}`,
      ),
    },
    'a requisite that the release does not have': {
      version: '3000',
      files: inState(stateOf('cmd.run', 'onfail_all: [gone]')),
    },
    'a file that a top file names with its environment': {
      files: { ...needingB('y: cmd.run\n', ''), 'salt/top.sls': "base:\n  '*':\n    - a\n    - base: b\n" },
    },
    'a top file that includes another': {
      files: { ...needingB('y: cmd.run\n', ''), 'salt/top.sls': "include: [more]\nbase:\n  '*': [a]\n" },
    },
    'a file that only includes, from 3007': { version: '3007.1', files: needingB('include: [c]\n') },
    'an empty file, where that is mended': { version: '3006.26', files: needingB('') },
    'a file whose states are in a branch': { files: needingB('{% if pillar.b %}\ny: cmd.run\n{% endif %}\n') },
    'a file whose states a macro prints': { files: needingB("{% from 'lib.jinja' import make %}\n{{ make() }}\n") },
    'a name of two states, in the plain form': {
      files: inState(stateOf('cmd.run', 'require: [{service: web}]') + twoNamedWeb),
    },
    'a name of two states that is also an ID': {
      files: inState(`${stateOf('cmd.run', 'watch_in: [{service: web}]')}${twoNamedWeb}web: service.enabled\n`),
    },
    'a name of two states, of which one is in a branch': {
      files: inState(
        `${stateOf('cmd.run', 'watch_in: [{service: web}]')}${twoNamedWeb.replace('z:', '{% if pillar.a %}\nz:')}{% endif %}\n`,
      ),
    },
    'an extension of what another extension adds': {
      files: inState('include: [b]\nextend:\n  y:\n    service: [{enable: True}]\n', {
        'salt/b.sls': 'y: pkg.installed\nextend:\n  y:\n    service.running: []\n',
      }),
    },
  },
  invalid: {
    'a name of two states, in a reversed requisite': {
      files: inState(stateOf('cmd.run', 'watch_in: [{service: web}]') + twoNamedWeb),
      findings: [{ at: 'salt/a.sls:3', message: 'the name of "y" and "z"' }],
    },
    'an extension of a module that the ID lacks': {
      files: inState('y: pkg.installed\nextend:\n  y:\n    service: [{enable: True}]\n'),
      findings: [{ at: 'salt/a.sls:3', message: 'the service state "y"', help: 'pkg state' }],
    },
    'the whole run, from 3008': {
      version: '3008.2',
      files: inState(stateOf('cmd.run', 'require: [gone]')),
      findings: [{ at: 'salt/a.sls:3', message: 'applies no state' }],
    },
    'a file that no highstate has': {
      files: needingB('y: cmd.run\n', ''),
      findings: [{ at: 'salt/a.sls:3', message: 'the SLS "b"', help: 'include "b"' }],
    },
    'a file that master_tops may add': {
      files: { ...needingB('y: cmd.run\n', ''), 'etc/salt/master': 'master_tops:\n  ext_nodes: classify\n' },
      findings: [{ at: 'salt/a.sls:3', severity: 'warning', message: 'the SLS "b"' }],
    },
    'a file that is not included, with no top file': {
      files: { 'salt/a.sls': stateOf('cmd.run', 'require: [{sls: b}]'), 'salt/b.sls': 'y: cmd.run\n' },
      findings: [{ at: 'salt/a.sls:3', severity: 'warning', message: 'the SLS "b"', help: 'include "b"' }],
    },
    'a file that only includes': {
      files: needingB('include: [c]\n'),
      findings: [{ at: 'salt/a.sls:4', message: 'no state of its own', help: 'files that it includes' }],
    },
    'an empty file': {
      version: '3008.2',
      files: needingB('# Nothing yet.\n'),
      findings: [{ at: 'salt/a.sls:4', message: 'no state of its own' }],
    },
    'what Salt passes over': {
      files: inState(stateOf('cmd.run', 'require_in: [{sls: gone}]', 'listen: [gone]')),
      findings: [
        { at: 'salt/a.sls:3', severity: 'warning', message: 'no effect' },
        { at: 'salt/a.sls:4', severity: 'warning', message: 'no effect' },
      ],
    },
    'a wildcard where Salt wants a name': {
      files: inState(
        stateOf('cmd.run', 'watch_in: [{pkg: web*}]', 'listen_in: [{pkg: web*}]') + 'web-server: pkg.installed\n',
      ),
      findings: [
        { at: 'salt/a.sls:3', message: 'applies no state', help: 'no wildcards' },
        { at: 'salt/a.sls:4', message: 'whenever "x" changes', help: 'no wildcards' },
      ],
    },
    'an item of names in a reversed requisite': {
      files: inState(stateOf('cmd.run', 'require_in: [{pkg: vim}]') + 'tools:\n  pkg.installed:\n    - names: [vim]\n'),
      findings: [{ at: 'salt/a.sls:3', message: 'applies no state', help: 'the ID "tools"' }],
    },
    'brackets, which make a pattern': {
      files: inState(stateOf('cmd.run', 'require: ["disk[0]"]') + 'disk[0]: cmd.run\n'),
      findings: [{ at: 'salt/a.sls:3', message: '"x" fails', help: 'brackets' }],
    },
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
