import { testRule } from '../testing.ts';
import rule from './missing-plugin.ts';

testRule(rule, {
  valid: {
    'a release that has it': { files: { master: 'ext_pillar:\n  - http_json: {url: a}\n' } },
    'kept modules and aliases': {
      files: {
        master:
          'fileserver_backend: [roots, git]\nrenderer: yaml_jinja\nexternal_auth: {pam: {a: [.*]}}\nschedule: {a: {function: state.orch}}\n',
      },
      version: '3008.2',
    },
    'a module of the tree': {
      files: { master: 'ext_pillar:\n  - http_json: {url: a}\n', 'salt/_pillar/http_json.py': '' },
      version: '3008.2',
    },
    'a declared module': {
      files: { master: 'ext_pillar:\n  - http_json: {url: a}\n', '.salt-lint': 'extensions: [pillar.http_json]\n' },
      version: '3008.2',
    },
    'a value that a later file replaces': {
      files: { master: 'master_job_cache: mysql\n', 'master.d/a.conf': 'master_job_cache: local_cache\n' },
      version: '3008.2',
    },
    "a master's option on a minion that has a master": {
      files: { minion: 'master: a\next_pillar:\n  - http_json: {url: a}\n' },
      version: '3008.2',
    },
    'labels, and what is switched off': {
      files: {
        minion:
          'master: a\nmine_functions:\n  nginx.version: [{mine_function: test.ping}]\nbeacons:\n  twilio_txt_msg: [{enabled: false}]\nengines:\n  - slack: {engine_module: test}\n',
      },
      version: '3008.2',
    },
    'beacons that are all switched off': {
      files: { minion: 'master: a\nbeacons:\n  enabled: false\n  twilio_txt_msg: []\n' },
      version: '3008.2',
    },
    'a name from another root': { files: { master: 'ext_pillar: [{inventory: {}}]\n' } },
  },
  invalid: {
    'an engine, which "enabled" does not switch off': {
      files: { minion: 'master: a\nengines:\n  - slack: {enabled: false}\n' },
      version: '3008.2',
      findings: [{ at: 'minion:3', message: '"slack"' }],
    },
    'a renderer that render_dirs may hold': {
      files: { minion: 'master: a\nrenderer: genshi|yaml\nrender_dirs: [/srv/renderers]\n' },
      version: '3008.2',
      findings: [{ at: 'minion:2', message: 'unless the configured module folders', severity: 'warning' }],
    },
    "a master's modules": {
      files: {
        master:
          'ext_pillar:\n  - http_json: {url: a}\nevent_return: [redis]\nfileserver_backend: [roots, s3fs]\nsecrets:\n  driver: vault\nschedule:\n  a: {function: cloud.query}\n',
      },
      version: '3008.2',
      findings: [
        { at: 'master:2', message: 'external pillar "http_json"', severity: 'error' },
        { at: 'master:3', message: 'returner "redis"', severity: 'error', help: 'saltext-redis' },
        { at: 'master:4', message: '"s3fs"' },
        { at: 'master:6', message: 'sdb driver "vault"' },
        { at: 'master:8', message: 'runner "cloud"' },
      ],
    },
    "a minion's modules": {
      files: {
        minion:
          'return: local, mysql\nmine_functions:\n  a: {mine_function: nginx.version}\nfile_client: local\next_pillar:\n  - http_json: {url: a}\n',
      },
      version: '3008.2',
      findings: [
        { at: 'minion:1', message: '"mysql"' },
        { at: 'minion:3', message: '"nginx"' },
        { at: 'minion:6', message: '"http_json"' },
      ],
    },
    'a module that comes back': {
      files: { master: 'ext_pillar: [{reclass: {}}]\n' },
      version: '3008.1',
      findings: [{ at: 'master:1', message: 'is back in 3008.2' }],
    },
    'a module that may be back': {
      files: { master: 'ext_pillar: [{saltclass: []}]\n' },
      version: '3008.5',
      findings: [{ at: 'master:1', message: '"saltclass"', severity: 'warning' }],
    },
    'folders that may hold it': {
      files: { master: 'ext_pillar:\n  - http_json: {url: a}\nextension_modules: /srv/ext\n' },
      version: '3008.2',
      findings: [{ at: 'master:2', message: 'unless the configured module folders', severity: 'warning' }],
    },
    'a slip': {
      files: { master: 'fileserver_backend: [rootz]\n' },
      findings: [{ at: 'master:1', message: '"rootz"', severity: 'warning', help: '"roots"' }],
    },
  },
});
