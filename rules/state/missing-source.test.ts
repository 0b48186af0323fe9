import { testRule } from '../testing.ts';
import rule from './missing-source.ts';
import { inState, stateOf } from './testing.ts';

const files = { 'salt/web/nginx.conf': '' };
const managed = (...lines: string[]) => inState(stateOf('file.managed', ...lines), files);

testRule(rule, {
  valid: {
    'a file': { files: managed('source: salt://web/nginx.conf') },
    'a folder': { files: inState(stateOf('file.recurse', 'source: salt://web/'), files) },
    'a fallback': { files: managed('source: [salt://web/own.conf, salt://web/nginx.conf]') },
    'a fallback on the web': { files: managed('source: [salt://web/own.conf, https://example.com/a]') },
    'a computed path': { files: managed('source: salt://web/{{ grains.id }}') },
    'another environment': { files: managed('source: salt://web/own.conf?saltenv=dev') },
    'another environment by argument': { files: managed('source: salt://web/own.conf', 'saltenv: dev') },
    'a folder that is kept elsewhere': {
      files: inState('/a:\n  file.managed: [source: salt://www/a]\n/b:\n  file.managed: [source: salt://www/b]\n'),
    },
    'a tree with formulas': {
      files: inState(`include: [users]\n${stateOf('file.managed', 'source: salt://users/files/a')}`),
    },
  },
  invalid: {
    'a file like no other': {
      files: managed('source: salt://files/nope'),
      findings: [{ at: 'salt/a.sls:3', message: '"salt://files/nope"' }],
    },
    'each of a list': {
      files: managed('source: [salt://a, salt://b]'),
      findings: [{ at: 'salt/a.sls:3', message: '"salt://a"' }],
    },
    'a slip beside a formula': {
      files: inState(`include: [users]\n${stateOf('file.managed', 'source: salt://web/ngnix.conf')}`, files),
      findings: [{ at: 'salt/a.sls:4', message: 'ngnix', help: 'salt://web/nginx.conf' }],
    },
  },
});
