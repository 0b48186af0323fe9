import { testRule } from '../testing.ts';
import rule from './shadows-core.ts';

testRule(rule, {
  valid: {
    'a marker': {
      files: {
        '_states/file.py':
          "# salt-patch: saltstack/salt#1\ndef managed(name):\n    return {'name': name, 'result': True, 'changes': {}, 'comment': ''}\n",
      },
    },
    'a module that only adds functions': {
      files: { '_states/more.py': "def __virtual__():\n    return 'file'\ndef polished(name):\n    pass\n" },
    },
    'a name of another kind': {
      files: {
        '_runners/file.py':
          "def managed(name):\n    return {'name': name, 'result': True, 'changes': {}, 'comment': ''}\n",
      },
    },
    'a module that has left': {
      files: {
        '_states/npm.py':
          "def managed(name):\n    return {'name': name, 'result': True, 'changes': {}, 'comment': ''}\n",
      },
      from: '3007.1',
      version: '3008.2',
    },
    "a package's helper": {
      files: {
        '_states/app/file.py':
          "def managed(name):\n    return {'name': name, 'result': True, 'changes': {}, 'comment': ''}\n",
      },
    },
  },
  invalid: {
    'a file name': {
      files: {
        '_states/file.py':
          "def managed(name):\n    return {'name': name, 'result': True, 'changes': {}, 'comment': ''}\n",
      },
      findings: [{ at: '_states/file.py:1', message: 'the state module "file"' }],
    },
    'a virtual name': {
      files: {
        '_states/more.py':
          "def __virtual__():\n    return 'file'\ndef managed(name):\n    return {'name': name, 'result': True, 'changes': {}, 'comment': ''}\n",
      },
      findings: [
        {
          at: '_states/more.py:1',
          message: 'to load first, this file hides function "managed" of the state module "file"',
        },
      ],
    },
    'a virtual name, in a file that is tried first': {
      files: { '_modules/mypkg.py': "def __virtual__():\n    return 'pkg'\ndef install(name):\n    pass\n" },
      findings: [{ at: '_modules/mypkg.py:1', message: 'This file hides function "install"' }],
    },
    'a module that leaves later': {
      files: {
        '_states/npm.py':
          "def managed(name):\n    return {'name': name, 'result': True, 'changes': {}, 'comment': ''}\n",
      },
      findings: [{ at: '_states/npm.py:1', message: '"npm"', severity: 'info' }],
    },
    'what an upgrade would have brought': {
      files: {
        '_states/file.py':
          "def managed(name):\n    return {'name': name, 'result': True, 'changes': {}, 'comment': ''}\n",
      },
      from: '3005.1',
      version: '3006.8',
      findings: [{ at: '_states/file.py:1', message: 'since 3005.1, such as function "pruned"' }],
    },
  },
});
