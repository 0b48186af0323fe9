import { testRule } from '../testing.ts';
import rule from './missing-attribute.ts';

testRule(rule, {
  valid: {
    'a release that has it': {
      files: { '_modules/app.py': 'import salt.utils\nsalt.utils.which("a")\n' },
      version: '2019.2.8',
    },
    'the new home': { files: { '_modules/app.py': 'import salt.utils\nsalt.utils.path.which("a")\n' } },
    'names in text': {
      files: { '_modules/app.py': 'import salt.utils\n"""salt.utils.which"""\n# salt.utils.fopen\n' },
    },
    'a caught failure': {
      files: {
        '_modules/app.py': 'import salt.utils\ntry:\n    f = salt.utils.fopen\nexcept AttributeError:\n    f = open\n',
      },
    },
    'a test for it': {
      files: { '_modules/app.py': 'import salt.utils\nif hasattr(salt.utils, "fopen"):\n    f = salt.utils.fopen\n' },
    },
    'uses of a missing import': { files: { '_modules/app.py': 'import salt.ext.six\nsalt.ext.six.iteritems({})\n' } },
    'a variable of the same name': {
      files: { '_modules/app.py': 'import string\ndef f(string):\n    return string.letters\n' },
    },
  },
  invalid: {
    'functions that moved': {
      files: {
        '_modules/app.py':
          'import salt.utils\nimport salt.utils.files\nsalt.utils.which("a")\nsalt.utils.fopen("a")\nsalt.utils.which("b")\n',
      },
      findings: [
        { at: '_modules/app.py:3', message: 'its 2 uses here raise' },
        { at: '_modules/app.py:4', message: '"salt.utils.fopen"' },
      ],
      fixed: {
        '_modules/app.py':
          'import salt.utils\nimport salt.utils.path\nimport salt.utils.files\nsalt.utils.path.which("a")\nsalt.utils.files.fopen("a")\nsalt.utils.path.which("b")\n',
      },
    },
    'a use through another name': {
      files: { '_modules/app.py': 'from salt import utils as u\nu.is_windows()\n' },
      findings: [
        { at: '_modules/app.py:2', message: 'left in 3000', severity: 'error', help: 'salt.utils.platform.is_windows' },
      ],
    },
    'a class': {
      files: { '_modules/app.py': 'import salt.payload\nsalt.payload.Serial({})\n' },
      version: '3007.1',
      findings: [{ at: '_modules/app.py:2', message: 'left in 3007.0' }],
    },
    "Python's library": {
      files: { '_modules/app.py': 'import collections, urllib\nurllib.quote("a")\ncollections.Mapping\n' },
      findings: [
        { at: '_modules/app.py:2', message: '"urllib.quote"' },
        { at: '_modules/app.py:3', message: 'Python 3.10', severity: 'warning' },
      ],
    },
  },
});
