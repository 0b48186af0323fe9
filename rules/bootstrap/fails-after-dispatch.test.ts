import { testRule } from '../testing.ts';
import rule from './fails-after-dispatch.ts';
import { withSettings } from './testing.ts';

const under = (version, settings, ...findings) => ({ files: withSettings(settings), version, findings });
const at = 'cloud.profiles:3';

testRule(rule, {
  valid: {
    'a VM that asks for nothing': under('3006.8', 'ssh_host: a'),
    'a full version': under('3008.2', 'script_args: stable 3008.2'),
    'a mirror': under('3006.8', 'script_args: -R mirror.example stable 3006'),
    git: under('3006.8', 'script_args: git v3006.8'),
    'the series 3006 on Debian': under('3008.2', 'script_args: stable 3006\nimage: debian-12'),
    'a request that is refused': under('3008.2', 'script_args: stable 3005'),
    'a system with packages of its own': under('3006.8', 'image: opensuse-leap-15.5'),
  },
  invalid: {
    'every VM, on request': {
      files: withSettings('ssh_host: a', { '.salt-lint': `rules:\n  ${rule.id}: {every_vm: true}\n` }),
      findings: [{ at: 'cloud.profiles:1', severity: 'info', message: 'may affect' }],
    },
    'the closed host': under('3006.8', 'image: debian-12', {
      at: 'cloud.profiles:1',
      severity: 'info',
      message: 'closed',
    }),
    'a version from the closed host': under('3006.8', 'script_args: stable 3006', { at, message: 'saltproject.io' }),
    'the series 3008': under('3008.2', 'script_args: stable 3008', { at, message: 'as a series', help: '3008.1' }),
    'a withdrawn version': under('3008.2', 'script_args: onedir 3005', { at, message: 'nothing older than 3006' }),
    'the series 3006 on Rocky': under('3008.2', 'script_args: stable 3006\nimage: rocky-9', {
      at,
      message: '3008 instead',
    }),
    'the series 3006 on any system': under('3008.2', 'script_args: stable 3006', {
      at,
      severity: 'info',
      message: 'RHEL',
    }),
    'Ubuntu 26.04': under('3008.2', 'image: ubuntu-26-04-x64', { at, message: 'signing key' }),
    'the quick start on Rocky': under('3008.2', 'script_args: -Q\nimage: rocky-9', { at, message: '-Q selects' }),
  },
});
