import { testRule } from '../testing.ts';
import rule from './missing-import.ts';

testRule(rule, {
  valid: {
    'distutils, which the setuptools of the packages supplies': {
      files: { '_modules/app.py': 'from distutils.version import LooseVersion\n' },
      version: '3008.2',
    },
    'six while it is redirected': { files: { '_modules/app.py': 'import salt.ext.six as six\n' }, version: '3005.1' },
    'a fallback': {
      files: {
        '_modules/app.py': 'try:\n    from salt.ext import six\nexcept (ImportError, OSError):\n    import six\n',
      },
    },
    'a fallback that is not reached': {
      files: {
        '_modules/app.py':
          'try:\n    from urllib.parse import quote\nexcept ImportError:\n    from urllib import quote\n',
      },
    },
    'a test of the interpreter': {
      files: {
        '_modules/app.py': 'import sys\nif sys.version_info[0] > 2:\n    import queue\nelse:\n    import Queue\n',
      },
    },
    'Python 2 modules where it may run': { files: { '_modules/app.py': 'import urllib2\n' }, version: '3000' },
    'a module from _utils': { files: { '_modules/app.py': 'import imp\n', '_utils/imp.py': '' }, version: '3008.2' },
    'a module beside it': { files: { '_modules/app.py': 'import commands\n', '_modules/commands.py': '' } },
    "a package's relative import before 3007": { files: { '_modules/app/__init__.py': 'from .db import query\n' } },
    'relative imports that the loader does not run': {
      files: {
        '_modules/late/__init__.py': 'def run():\n    from .db import query\n',
        '_modules/late/db.py': 'from . import rows\n',
        '_modules/lib/__init__.py': 'from .db import query\n',
        '_modules/app.py': 'from lib import query\n',
        '_utils/tools/__init__.py': 'from .db import query\n',
      },
      version: '3007.1',
    },
    'relative imports, and names that no release has': {
      files: { '_modules/app.py': 'from . import commands\nfrom .sets import a\nimport salt.utils.vendored\n' },
    },
    'a release older than the data': {
      files: { '_modules/app.py': 'import salt.utils.platform\n' },
      version: '2015.8.8',
    },
    'Python that is not for Salt': {
      files: {
        '_modules/app.py': '',
        'tools/a.py': 'import urllib2\n',
        'lib/__init__.py': '',
        'lib/_utils/a.py': 'import urllib2\n',
      },
    },
  },
  invalid: {
    "a package's relative import": {
      files: { '_modules/app/__init__.py': 'import os\nfrom .db import query, rows\n' },
      version: '3007.1',
      findings: [{ at: '_modules/app/__init__.py:2', message: 'a relative import fails' }],
    },
    'a module of that name that is not on the path': {
      files: { '_modules/app.py': 'import commands\n', '_states/commands.py': '' },
      findings: [{ at: '_modules/app.py:1', message: 'no "commands"' }],
    },
    'each missing module once': {
      files: {
        '_modules/app.py': 'from salt.ext.six import iteritems, string_types\nfrom salt.ext.six.moves import range\n',
      },
      findings: [{ at: '_modules/app.py:1:26', message: '"salt.ext.six", which left in 3006.0' }],
    },
    'a function of salt.utils': {
      files: { '_modules/app.py': 'from salt.utils import files, which\n' },
      findings: [
        { at: '_modules/app.py:1:31', message: '"salt.utils.which"', severity: 'error', help: 'salt.utils.path.which' },
      ],
    },
    'a module that comes later': {
      files: { '_modules/app.py': 'import salt.utils.platform\n' },
      version: '2017.7.8',
      findings: [{ at: '_modules/app.py:1', message: 'comes in 2018.3.0' }],
    },
    'an import in a function': {
      files: { '_modules/app.py': 'def run(data):\n    import urllib2\n' },
      findings: [{ at: '_modules/app.py:2', message: 'this function raises ImportError' }],
    },
    'a fallback that fails too': {
      files: { '_modules/app.py': 'try:\n    import cStringIO\nexcept ImportError:\n    import StringIO\n' },
      findings: [{ at: '_modules/app.py:4', message: '"StringIO"' }],
    },
    'a handler for something else': {
      files: { '_modules/app.py': 'try:\n    import salt.log\nexcept OSError:\n    pass\n' },
      findings: [{ at: '_modules/app.py:2', message: 'left in 3006.8' }],
    },
    'a handler that raises again': {
      files: { '_modules/app.py': 'try:\n    import salt.log\nexcept ImportError:\n    raise\n' },
      findings: [{ at: '_modules/app.py:2', message: 'does not load' }],
    },
    'a handler that only sets a flag': {
      files: { '_modules/app.py': 'try:\n    import crypt\nexcept ImportError:\n    HAS_CRYPT = False\n' },
      version: '3008.2',
      findings: [{ at: '_modules/app.py:2', message: 'nothing is imported in its place', severity: 'info' }],
    },
    'what the packages lack': {
      files: { '_modules/app.py': 'import imp\nfrom jinja2 import Markup\n' },
      version: '3008.2',
      findings: [
        { at: '_modules/app.py:1', message: 'Python 3.14', severity: 'warning' },
        { at: '_modules/app.py:2', message: 'Jinja 3.1', severity: 'warning' },
      ],
    },
    'Python 3 modules on Python 2': {
      files: { '_modules/app.py': 'import urllib.parse\n' },
      version: '3000',
      python: 2,
      findings: [{ at: '_modules/app.py:1', message: 'runs on Python 2' }],
    },
    'an SLS file in Python': {
      files: { 'app.sls': '#!py\nimport urlparse\n' },
      findings: [{ at: 'app.sls:2', message: '"urlparse"' }],
    },
  },
});
