import { testRule } from '../testing.ts';
import rule from './missing-function.ts';

testRule(rule, {
  valid: {
    'a function that a factory makes': {
      files: {
        '_modules/app.py': "__salt__['grains.get_or_set_hash']('a')\n",
        '_modules/more.py': "def __virtual__():\n    return 'grains'\nget_or_set_hash = _make('hash')\n",
      },
    },
    'a zipped module': {
      files: { '_modules/app.py': "__salt__['vault.read_secret']('a')\n", '_modules/vault.zip': 'PK' },
      version: '3008.2',
    },
    'a release that has it': {
      files: { '_modules/app.py': "def run(data):\n    return __salt__['vault.read_secret'](data)\n" },
    },
    'a declared extension': {
      files: {
        '_modules/app.py': "def run(data):\n    return __salt__['vault.read_secret'](data)\n",
        '.salt-lint': 'extensions: [saltext-vault]\n',
      },
      version: '3008.2',
    },
    'a module of the tree, by its virtual name': {
      files: {
        '_modules/app.py': "def run(data):\n    return __salt__['vault.read_secret'](data)\n",
        '_modules/secrets.py': "__virtualname__ = 'vault'\ndef __virtual__():\n    return __virtualname__\n",
      },
      version: '3008.2',
    },
    'a function that the tree adds': {
      files: {
        '_modules/app.py': "__salt__['grains.get_or_set_hash']('a')\n",
        '_modules/more.py': "def __virtual__():\n    return 'grains'\ndef get_or_set_hash(name):\n    pass\n",
      },
    },
    'a name from another root, and a computed one': {
      files: { '_modules/app.py': "__salt__['inventory.hosts']()\n__salt__['nginx.' + name]()\n" },
      version: '3008.2',
    },
    'a test around the call': {
      files: { '_modules/app.py': "if 'nginx.signal' in __salt__:\n    __salt__['nginx.signal']()\n" },
      version: '3008.2',
    },
    'a runner that calls runners': {
      files: { '_runners/a.py': "__salt__['cache.grains']()\n__salt__['state.orchestrate']()\n" },
    },
  },
  invalid: {
    'the tables of thorium and sdb modules': {
      files: {
        '_sdb/app.py': "__salt__['vault.read_secret']('a')\n",
        '_thorium/app.py': "__runner__['vault.unseal']()\n",
      },
      version: '3008.2',
      findings: [
        { at: '_sdb/app.py:1', message: 'no execution module "vault"' },
        { at: '_thorium/app.py:1', message: 'no runner "vault"' },
      ],
    },
    'a branch for one platform, and then every host': {
      files: {
        '_modules/app.py':
          "def run():\n    if __grains__['os'] == 'Gentoo':\n        __salt__['vault.read_secret']()\n    __salt__['vault.read_secret']()\n",
      },
      version: '3008.2',
      findings: [
        { at: '_modules/app.py:3', message: 'take this branch', severity: 'warning' },
        { at: '_modules/app.py:4', message: 'KeyError', severity: 'error' },
      ],
    },
    'after the other platforms have left': {
      files: {
        '_modules/app.py':
          "def run():\n    if not salt.utils.platform.is_windows():\n        return\n    __salt__['vault.read_secret']()\n",
      },
      version: '3008.2',
      findings: [{ at: '_modules/app.py:4', message: 'take this branch', severity: 'warning' }],
    },
    'a module that left, once': {
      files: {
        '_modules/app.py':
          "def run(data):\n    return __salt__['vault.read_secret'](data)\n    __salt__['vault.list_secrets'](data)\n",
      },
      version: '3008.2',
      findings: [
        {
          at: '_modules/app.py:2',
          message: 'execution module "vault", which left in 3008.0',
          severity: 'error',
          help: 'saltext-vault',
        },
      ],
    },
    'a function that left': {
      files: { '_modules/app.py': "__salt__['grains.get_or_set_hash']('a')\n" },
      findings: [{ at: '_modules/app.py:1', message: 'left in 3005' }],
    },
    'a utility module': {
      files: { '_modules/app.py': "__utils__['vault.make_request']('GET')\n" },
      version: '3008.2',
      findings: [{ at: '_modules/app.py:1', message: 'utility module "vault"' }],
    },
    'a slip': {
      files: { '_modules/app.py': "__states__['file.manged']('a')\n" },
      findings: [{ at: '_modules/app.py:1', message: '"file.manged"', severity: 'warning', help: '"file.managed"' }],
    },
    'a module that is tested for elsewhere': {
      files: {
        '_modules/app.py':
          "def __virtual__():\n    return 'nginx.signal' in __salt__\ndef run(data):\n    __salt__['nginx.signal']()\n",
      },
      version: '3008.2',
      findings: [{ at: '_modules/app.py:4', message: 'cannot run', severity: 'warning' }],
    },
  },
});
