import { SALTIFY, testRule } from '../testing.ts';
import rule from './bad-encoding.ts';

const utf16 = Buffer.from(`\uFEFF${SALTIFY}`, 'utf16le');

testRule(rule, {
  valid: {
    'accents in UTF-8': { files: { 'cloud.providers': `# Zürich\n${SALTIFY}` } },
    'UTF-16 where Python 2 may read it': { files: { 'cloud.providers': utf16 }, version: '2016.11.10' },
    'a module that declares Latin-1': {
      files: { 'salt/_modules/a.py': Buffer.from('# coding: latin-1\n# Zürich\n', 'latin1') },
    },
    'a zero byte where Python 2 may read it': { files: { 'salt/_modules/a.py': 'a = 1\0\n' }, version: '2018.3' },
    'an encrypted module': { files: { 'salt/a.sls': '', 'salt/_modules/a.py': Buffer.from('\0GITCRYPT\0abc') } },
    "macOS's companion of a module": {
      files: { 'salt/a.sls': '', 'salt/_modules/._a.py': Buffer.from('\0\x05\x16\x07\0') },
    },
  },
  invalid: {
    'modules that Python cannot read': {
      files: { 'salt/_modules/a.py': Buffer.from('\uFEFFa = 1\n', 'utf16le'), 'salt/_modules/b.py': 'a = 1\0\n' },
      findings: [
        { at: 'salt/_modules/a.py:1', message: 'UTF-16, so Python cannot load it' },
        { at: 'salt/_modules/b.py:1', message: 'a zero byte' },
      ],
    },
    'UTF-16': {
      files: { 'cloud.providers.d/a.conf': utf16 },
      findings: [{ at: 'cloud.providers.d/a.conf:1', message: 'UTF-16, so every salt-cloud command fails' }],
    },
    'Latin-1, at the first such byte': {
      files: { 'cloud.providers': Buffer.from(`${SALTIFY}# Zürich\n`, 'latin1') },
      findings: [{ at: 'cloud.providers:3:4', message: 'not UTF-8' }],
    },
    'a binary file': {
      files: { 'cloud.profiles': Buffer.from([0, 71, 73, 84, 0]) },
      findings: [{ at: 'cloud.profiles:1', message: 'binary' }],
    },
  },
});
