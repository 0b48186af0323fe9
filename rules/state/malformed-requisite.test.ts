import { testRule } from '../testing.ts';
import rule from './malformed-requisite.ts';
import { inState, stateOf } from './testing.ts';

testRule(rule, {
  valid: {
    'lists, and a mapping for a reversed requisite': {
      files: inState(stateOf('cmd.run', 'require: [a, {pkg: b}]', 'require_in: {pkg: c}')),
    },
    'a computed list': { files: inState(stateOf('cmd.run', 'require: {{ pillar.needs | tojson }}')) },
    'id, where Salt knows it': { files: inState(stateOf('cmd.run', 'require: [{id: a}]', 'require_in: [{sls: b}]')) },
    'a requisite that the release does not have': {
      version: '3000',
      files: inState(stateOf('cmd.run', 'onfail_all: abc')),
    },
  },
  invalid: {
    'what Salt passes over': {
      files: inState(
        stateOf(
          'cmd.run',
          'require_in: web',
          'listen: {pkg: a}',
          'require: [{pkg: a, file: b}]',
          'cwd: /\n      watch_in: [a]',
        ),
      ),
      findings: [3, 4, 5, 7].map((line) => ({
        at: `salt/a.sls:${line}`,
        severity: 'warning',
        message: 'silently ignores',
      })),
    },
    'two targets under one dash, from 3008': {
      version: '3008.2',
      files: inState(stateOf('cmd.run', 'require: [{pkg: a, file: b}]')),
      findings: [{ at: 'salt/a.sls:3', message: '"file" shares a dash with "pkg", so no run' }],
    },
    'what fails during the run': {
      files: inState(
        stateOf(
          'cmd.run',
          'onfail: {pkg: a}',
          'listen: [{sls: b}]',
          'listen_in: [web]',
          'require: [{pkg: 7}]',
          'watch_in: [{pkg: [a]}]',
        ),
      ),
      findings: [
        { at: 'salt/a.sls:3', message: 'a failed state' },
        { at: 'salt/a.sls:4', message: 'takes "sls" for the name of a module' },
        { at: 'salt/a.sls:5', message: 'traceback' },
        { at: 'salt/a.sls:6', message: 'traceback', help: 'quotes' },
        { at: 'salt/a.sls:7', message: 'traceback' },
      ],
    },
    'what is refused before it': {
      files: inState(stateOf('cmd.run', 'require: [[a]]', 'require_in: [{id: a}]', 'watch_in: [{pkg: }]')),
      findings: [3, 4, 5].map((line) => ({ at: `salt/a.sls:${line}`, message: 'so no run' })),
    },
    'a function in use': {
      files: inState(stateOf('cmd.run', 'use: [{cmd.run: a}]')),
      findings: [{ at: 'salt/a.sls:3', message: 'only a module' }],
      fixed: { 'salt/a.sls': stateOf('cmd.run', 'use: [{cmd: a}]') },
    },
    'no list': {
      files: inState(stateOf('cmd.run', 'require: a')),
      findings: [{ at: 'salt/a.sls:3', message: 'must be a list' }],
    },
    'what only 3008 checks': {
      from: '3007.1',
      version: '3008.2',
      files: inState(stateOf('cmd.run', 'onfail: [{pkg.installed: a}]')),
      findings: [{ at: 'salt/a.sls:3', message: '"onfail"' }],
      fixed: { 'salt/a.sls': stateOf('cmd.run', 'onfail: [{pkg: a}]') },
    },
    'a function with no module': {
      files: inState(stateOf('cmd.run', 'watch: [{.installed: a}]')),
      findings: [{ at: 'salt/a.sls:3', message: 'only a module', help: "the state's module" }],
    },
    'a function for a module': {
      files: inState(stateOf('cmd.run', 'watch: [{pkg.installed: a}]')),
      findings: [{ at: 'salt/a.sls:3', message: 'only a module' }],
      fixed: { 'salt/a.sls': stateOf('cmd.run', 'watch: [{pkg: a}]') },
    },
    'several names under one module': {
      files: inState(stateOf('cmd.run', 'watch: [{pkg: [a, b]}]')),
      findings: [{ at: 'salt/a.sls:3', message: 'one ID or name' }],
    },
    'an argument without its dash': {
      files: inState(stateOf('cmd.run', 'require: [a]\n      cwd: /')),
      findings: [{ at: 'salt/a.sls:4', message: 'shares a dash' }],
    },
  },
});
