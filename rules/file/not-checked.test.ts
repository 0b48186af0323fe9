import { testRule, withMap } from '../testing.ts';
import rule from './not-checked.ts';

const levels = Array.from({ length: 12 }, (_, level) => `l${level + 1}: &l${level + 1} [${`*l${level},`.repeat(9)}]\n`);

testRule(rule, {
  valid: {
    'a long loop': { files: withMap('web:\n{% for n in range(2000) %}\n  - web{{ n }}\n{% endfor %}\n') },
  },
  invalid: {
    'an encrypted file': {
      files: { 'cloud.providers': Buffer.from('\0GITCRYPT\0abc') },
      findings: [{ at: 'cloud.providers:1', severity: 'info', message: 'encrypted' }],
    },
    'a template for Puppet or Chef': {
      files: { 'cloud.profiles.erb': '<% a %>\nweb:\n  provider: <%= b %>\n' },
      findings: [{ at: 'cloud.profiles.erb:1', severity: 'info', message: 'ERB' }],
    },
    'a map under other delimiters': {
      files: withMap('web: [a]\n', { cloud: 'jinja_env:\n  line_statement_prefix: "%"\n' }),
      findings: [{ at: 'site.map:1', severity: 'info', message: 'jinja_env' }],
    },
    'an alias bomb': {
      files: { 'cloud.profiles': `l0: &l0 [a]\n${levels.join('')}` },
      findings: [{ at: 'cloud.profiles:8', message: 'aliases expand' }],
    },
    'deep nesting': {
      files: { 'cloud.profiles': `a: ${'['.repeat(5000)}` },
      findings: [{ at: 'cloud.profiles:1', message: 'nested more than 200' }],
    },
    'another renderer': {
      files: withMap('#!py\ndef run(): pass\n', { 'cloud.maps.d/a.map': '#!py\ndef run(): pass\n', 'site.map': '' }),
      findings: [{ at: 'cloud.maps.d/a.map:1', severity: 'info', message: 'rendered with py' }],
    },
    'a template that breaks only with our guess': {
      files: { 'cloud.providers.j2': 'a:\n  b: [{{ items }}\n' },
      findings: [{ at: 'cloud.providers.j2', severity: 'info', message: 'computed parts' }],
    },
  },
});
