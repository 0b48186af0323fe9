import { testRule } from '../testing.ts';
import rule from './python2-only.ts';

testRule(rule, {
  valid: {
    'a release that may run on Python 2': { files: { '_modules/app.py': 'print "a"\n' }, version: '3000' },
    'Python 3': {
      files: {
        '_modules/app.py':
          'print("a")\nprint ("b")\nexec("c")\nx = 0o644 + 0 + 00 + 0.5\nf(long=1, cmp=2)\ndef g():\n    yield\n',
      },
    },
    six: { files: { '_modules/app.py': 'import six\nsix.iteritems(data)\n' } },
    'names that the file binds': {
      files: {
        '_modules/app.py':
          'try:\n    basestring\nexcept NameError:\n    basestring = str\nfrom functools import reduce\nreduce(a)\ndef f(long):\n    for a, cmp in long:\n        cmp()\n',
      },
    },
    'tests of the interpreter': {
      files: {
        '_modules/app.py':
          'text = unicode if six.PY2 else str\ndef f(a):\n    if six.PY3:\n        return a\n    return a.iteritems()\n',
      },
    },
    text: { files: { '_modules/app.py': '"""print "a"; a.iteritems()"""\n# unicode(a)\n' } },
    'very deep nesting': { files: { '_modules/app.py': `x = ${'('.repeat(5000)}${')'.repeat(5000)}\n` } },
  },
  invalid: {
    'iterators, which a view replaces only where it is gone through': {
      files: {
        '_modules/app.py':
          'for k in d.iterkeys(): pass\nsorted(d["a"].iteritems())\nnext(d.itervalues())\nd.iterkeys().next()[0]\n',
      },
      findings: [1, 2, 3, 4].map((line) => ({ at: `_modules/app.py:${line}`, message: 'AttributeError' })),
      fixed: {
        '_modules/app.py':
          'for k in d.keys(): pass\nsorted(d["a"].items())\nnext(iter(d.values()))\nnext(iter(d.keys()))[0]\n',
      },
    },
    'syntax that can be fixed': {
      files: { '_modules/app.py': 'try:\n    mode = 0644\nexcept OSError, exc:\n    same = 1 <> 2\n' },
      findings: [
        { at: '_modules/app.py:2', message: 'octal' },
        { at: '_modules/app.py:3', message: 'except Error, name' },
        { at: '_modules/app.py:4', message: '<>' },
      ],
      fixed: { '_modules/app.py': 'try:\n    mode = 0o644\nexcept OSError as exc:\n    same = 1 != 2\n' },
    },
    'other syntax': {
      files: { '_modules/app.py': 'print "a"\nraise Error, "b"\nexec "c"\nd = 1L\ne = ur"f"\n' },
      findings: [
        { at: '_modules/app.py:1', message: 'print' },
        { at: '_modules/app.py:2', message: 'raise' },
        { at: '_modules/app.py:3', message: 'exec' },
        { at: '_modules/app.py:4', message: 'ends in L' },
        { at: '_modules/app.py:5', message: 'starts with ur' },
      ],
    },
    'each built-in name once': {
      files: { '_modules/app.py': 'unicode(a)\nunicode(b)\nisinstance(a, basestring)\n' },
      version: '3000',
      python: 3,
      findings: [
        { at: '_modules/app.py:1', message: '"unicode"' },
        { at: '_modules/app.py:3', message: '"basestring"' },
      ],
    },
    methods: {
      files: { '_modules/app.py': 'a.b().iteritems()\na.has_key(1)\n' },
      findings: [
        { at: '_modules/app.py:1', message: '"iteritems"' },
        { at: '_modules/app.py:2', message: '"has_key"' },
      ],
      fixed: { '_modules/app.py': 'iter(a.b().items())\na.has_key(1)\n' },
    },
  },
});
