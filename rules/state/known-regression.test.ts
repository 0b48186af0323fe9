import { testRule } from '../testing.ts';
import rule from './known-regression.ts';
import { inState, stateOf } from './testing.ts';

testRule(rule, {
  valid: {
    'Python 3': {
      version: '2019.2.0',
      python: 3,
      files: inState(stateOf('x509.certificate_managed', 'ca_server: ca')),
    },
    'the release with the fix': {
      version: '2019.2.1',
      python: 2,
      files: inState(stateOf('x509.certificate_managed', 'ca_server: ca')),
    },
    'local signing': { version: '2019.2.0', python: 2, files: inState(stateOf('x509.certificate_managed', 'CN: a')) },
  },
  invalid: {
    'remote signing': {
      version: '2019.2.0',
      python: 2,
      files: inState(stateOf('x509.certificate_managed', 'ca_server: ca')),
      findings: [{ at: 'salt/a.sls:3', message: 'signing fails', help: '2019.2.1' }],
    },
    'the same on an unknown Python': {
      version: '2019.2.0',
      files: inState(stateOf('x509.certificate_managed', 'ca_server: ca')),
      findings: [{ at: 'salt/a.sls:3', severity: 'warning', message: 'Python 2' }],
    },
    'a masked dataset': {
      version: '3008.2',
      files: inState(stateOf('file.serialize', 'dataset_pillar: a')),
      findings: [{ at: 'salt/a.sls:3', message: 'asterisks', help: '3008.3' }],
    },
  },
});
