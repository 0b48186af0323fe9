import type { Rule } from '@salt-lint/core';
import type { Scenario } from '@salt-lint/core/testing';
import { testRule } from '../testing.ts';

type InvalidCase = Parameters<typeof testRule>[1]['invalid'][string];

/** Makes any tree one of states. */
const NEIGHBOUR = { 'base.sls': 'vim:\n  pkg.installed\n' };

export function sls(text: string, path = 'web.sls'): Scenario {
  return { files: { ...NEIGHBOUR, [path]: text } };
}

/** A file with a finding at each `line` or `line:column`, and its text once all are fixed. */
export function faulty(
  text: string,
  places: readonly string[],
  message: string,
  { fixed, path = 'web.sls' }: { fixed?: string; path?: string } = {},
): InvalidCase {
  return {
    ...sls(text, path),
    findings: places.map((place) => ({ at: `${path}:${place}`, message })),
    fixed: fixed === undefined ? {} : { [path]: fixed },
  };
}

/** A state with these lines as its arguments. */
export function state(name: string, ...lines: string[]): string {
  return `web:\n  ${name}:\n${lines.map((line) => `    ${line}\n`).join('')}`;
}

export function testDeprecation(rule: Rule, name: string, since: string, successor?: string): void {
  const [module = '', called = ''] = name.split('.');
  const message = `"${name}" has been deprecated since Salt ${since}`;
  const forms = (written: string): string => `a:\n  ${written}:\n    - name: x\nb:\n    ${written}\nc: ${written}\n`;
  testRule(rule, {
    valid: {
      'longer names': sls(`a:\n  ${name}_again: []\nb:\n  my_${name}: []\n`),
      'the name as data': sls(state('file.managed', `- name: ${name}`, '- contents: |', '    a:', `      ${name}:`)),
      'the function of another module': sls(`a:\n  other:\n    - ${called}\n    - watch:\n      - ${module}: b\n`),
    },
    invalid: {
      'each short form': faulty(forms(name), ['2:3', '5:5', '6:4'], message, { fixed: successor && forms(successor) }),
      'the long form': faulty(state(module, '- name: x', `- ${called}`), ['4:7'], message),
    },
  });
}
