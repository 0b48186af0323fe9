import { testRule } from '../testing.ts';
import rule from './byte-order-mark.ts';

// The tester would give every string a mark.
const plain = (text) => Buffer.from(text);
const marked = (text) => plain(`\uFEFF${text}`);

const STATE = 'vim:\n  pkg.installed: []\n';
const INCLUDER = 'git:\n  pkg.installed: []\n{% include "part.sls" %}\n';

testRule(rule, {
  valid: {
    'a mark before YAML': { files: { 'a.sls': marked(STATE) } },
    'renderers with no mark': { files: { 'a.sls': plain(`#!yaml|gpg\n${STATE}`) } },
    'the default renderers': { files: { 'a.sls': marked(`#!jinja | yaml\n${STATE}`) } },
    'plain YAML': { files: { 'a.sls': marked(`#!yaml\n${STATE}`) } },
    'an include with no mark': { files: { 'a.sls': INCLUDER, 'part.sls': plain(STATE) } },
    'an include that starts with a comment': { files: { 'a.sls': INCLUDER, 'part.sls': marked(`# Vim\n${STATE}`) } },
    'an include at the very start': { files: { 'a.sls': '{% include "part.sls" %}\n', 'part.sls': marked(STATE) } },
    'imported data': { files: { 'a.sls': `${STATE}{% import_yaml "b.yaml" as b %}\n`, 'b.yaml': marked('a: 1\n') } },
  },
  invalid: {
    'a pillar that would stay encrypted': {
      files: { 'pillar/a.sls': marked('#!yaml|gpg\r\nname: text\r\n') },
      findings: [{ at: 'pillar/a.sls:1:1', severity: 'error', message: '"#!yaml|gpg"' }],
    },
    'a state in Python': {
      files: { 'a.sls': marked('#!py\ndef run():\n    return {}\n') },
      findings: [{ at: 'a.sls:1:1', message: 'default renderers' }],
    },
    'an include that starts with a key': {
      files: { 'a.sls': INCLUDER, 'part.sls': marked(STATE) },
      findings: [{ at: 'a.sls:3', severity: 'warning', message: '"part.sls" starts with a byte order mark' }],
    },
  },
});
