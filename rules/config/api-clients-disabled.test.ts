import { testRule } from '../testing.ts';
import rule from './api-clients-disabled.ts';

testRule(rule, {
  valid: {
    'an earlier release': { files: { master: 'worker_threads: 8\nrest_cherrypy:\n  port: 8000\n' }, version: '3005.1' },
    'a server that ignores the option': { files: { master: 'worker_threads: 8\nrest_tornado:\n  port: 8000\n' } },
    'no API': { files: { master: 'worker_threads: 8\n' } },
    'clients in another file': {
      files: {
        master: 'worker_threads: 8\nrest_cherrypy:\n  port: 8000\n',
        'master.d/a.conf': 'netapi_enable_clients: [local]\n',
      },
    },
  },
  invalid: {
    'no clients': {
      files: { master: 'worker_threads: 8\nrest_cherrypy:\n  port: 8000\n' },
      findings: [{ at: 'master:2', message: 'is not set, and' }],
    },
    'an empty list': {
      files: { master: 'worker_threads: 8\nrest_cherrypy:\n  port: 8000\nnetapi_enable_clients: []\n' },
      findings: [{ at: 'master:2', message: 'is empty' }],
    },
    'a fragment': {
      files: { 'master.d/api.conf': 'worker_threads: 8\nrest_cherrypy:\n  port: 8000\n' },
      findings: [{ at: 'master.d/api.conf:2', message: 'files in sight', severity: 'warning' }],
    },
    'an include that is elsewhere': {
      files: { master: 'worker_threads: 8\nrest_cherrypy:\n  port: 8000\ninclude: /srv/more.conf\n' },
      findings: [{ at: 'master:2', message: 'files in sight', severity: 'info' }],
    },
  },
});
