import { SALTIFY, testRule } from '../testing.ts';
import rule from './bad-encoding.ts';

const utf16 = Buffer.from(`\uFEFF${SALTIFY}`, 'utf16le');

testRule(rule, {
  valid: {
    'accents in UTF-8': { files: { 'cloud.providers': `# Zürich\n${SALTIFY}` } },
    'UTF-16 where Python 2 may read it': { files: { 'cloud.providers': utf16 }, version: '2016.11.10' },
  },
  invalid: {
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
