import { testRule } from '../testing.ts';
import rule from './invalid-argument.ts';
import { inState, stateOf } from './testing.ts';

const managed = (...lines: string[]) => inState(stateOf('file.managed', ...lines));

testRule(rule, {
  valid: {
    'a known engine': { files: managed('name: /a', 'source: salt://f', 'template: mako') },
    'no engine': { files: managed('name: /a', 'source: salt://f', 'template: False') },
    'a computed engine': { files: managed('name: /a', 'source: salt://f', 'template: {{ pillar.engine }}') },
    'a source that is null': { files: managed('name: /a', 'source: null', 'contents: a') },
    'a source that may be null': { files: managed('name: /a', 'source: {{ pillar.a | json }}', 'contents: a') },
    'a choice made by two conditions': {
      files: inState(
        '/a:\n  file.managed:\n{% if pillar.a %}\n    - source: salt://f\n{% endif %}\n{% if pillar.b %}\n    - contents: a\n{% endif %}\n',
      ),
    },
    'other absolute paths': {
      files: inState(
        ['~/a', 'C:\\a', '\\\\host\\a', '{{ pillar.dir }}/a', '__slot__:salt:test.echo(/a)']
          .map((name, index) => `x${index}:\n  file.absent:\n    - name: ${name}\n`)
          .join(''),
      ),
    },
    'names in place of a name': { files: managed('names: [/a, /b]') },
    'a file that is not created': { files: managed('create: False') },
    'a name from an extension': {
      files: { ...managed('mode: 644'), 'salt/b.sls': 'include: [a]\nextend:\n  x:\n    file:\n      - name: /b\n' },
    },
    "the tree's own function": {
      files: { ...managed('name: a'), 'salt/_states/file.py': 'def managed(name):\n    pass\n' },
    },
    'a template engine with nothing to render': {
      files: inState(stateOf('file.append', 'name: /etc/motd', 'text: hello', 'template: None')),
    },
    'a name that is not text, under an absolute ID': { files: inState('/etc/motd:\n  file.managed:\n    - name: 7\n') },
  },
  invalid: {
    'enabled for enable': {
      files: inState(stateOf('service.running', 'enabled: True')),
      findings: [{ at: 'salt/a.sls:3', message: 'refuses the argument "enabled"', help: '"enable"' }],
      fixed: { 'salt/a.sls': stateOf('service.running', 'enable: True') },
    },
    'enabled beside enable': {
      files: inState(stateOf('service.dead', 'enable: False', 'enabled: False')),
      findings: [{ at: 'salt/a.sls:4', message: 'refuses', help: 'remove it' }],
    },
    'an engine that is not there': {
      files: managed('name: /a', 'source: salt://f', 'template: jinja2'),
      findings: [{ at: 'salt/a.sls:5', message: 'for "template"', help: '"jinja"' }],
    },
    'a flag for an engine': {
      files: managed('name: /a', 'source: salt://f', 'template: True'),
      findings: [{ at: 'salt/a.sls:5', message: 'for "template"', help: '"mako"' }],
    },
    'source with contents': {
      files: managed('name: /a', 'source: salt://{{ pillar.f }}', 'contents: a'),
      findings: [{ at: 'salt/a.sls:5', message: '"contents" together with "source"' }],
    },
    'a relative name': {
      files: managed('name: etc/{{ pillar.a }}'),
      findings: [{ at: 'salt/a.sls:3', message: 'absolute path' }],
    },
    'a name that was forgotten': {
      files: managed('contents: a'),
      findings: [{ at: 'salt/a.sls:1', message: 'has no "name"' }],
    },
  },
});
