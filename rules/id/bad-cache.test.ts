import rule from './bad-cache.ts';
import { debian, testFleetRule } from './testing.ts';

const cached = (idCache, others) => ({ hosts: [debian('web1', { idCache, ...others })] });

testFleetRule(rule, {
  valid: {
    'a name with a line break after it': cached('web1.example.com\r\n'),
    'UTF-16 that crashes the minion, which has its own rule': cached('\uFFFD\uFFFDw\0'),
    'no file': cached(null),
    'a file beside an id': cached('', { config: { id: 'web1' } }),
    'a file with caching off': cached('localhost', { config: { minion_id_caching: 'False' } }),
    'a release with no cache': { ...cached(''), version: '0.17.0' },
    'a name that only starts like localhost': cached('localhosting'),
  },
  invalid: {
    'an empty file': { ...cached(' \n'), findings: [['warning', 'is empty']] },
    localhost: { ...cached('localhost.localdomain'), findings: [['warning', 'without the file "web1.example.com"']] },
    'a byte order mark, spelt out': { ...cached('\uFEFFweb1'), findings: [['error', '"\\ufeffweb1"']] },
    'UTF-16': { ...cached('\uFFFD\uFFFDw\0'), version: '2016.3.8', findings: [['error', 'is not UTF-8']] },
    'two lines': { ...cached('web1\nweb2\n'), findings: [['warning', 'more than one line']] },
  },
});
