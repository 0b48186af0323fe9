import { describe, expect, it } from 'vitest';
import { hasShellCheck, makeTree, saltLint, saltLintJson } from './support/command.ts';

const SCRIPT = 'cloud.deploy.d/minion.sh';

function comments(files, env = {}) {
  const { findings, stderr } = saltLintJson([], makeTree(files), { shellcheck: true, env });
  expect(stderr).toBe('');
  return findings
    .filter(({ rule }) => rule === 'script/shellcheck')
    .map(({ variety, line, column, endColumn }) => `${variety} ${line}:${column}-${endColumn}`);
}

describe.skipIf(!hasShellCheck())('with the real ShellCheck', () => {
  it.each(['\n', '\r\n'])('counts columns past tabs and wide characters, with %j', (ending) => {
    expect(comments({ [SCRIPT]: `#!/bin/sh${ending}\techo "é😀" $1${ending}` })).toEqual(['SC2086 2:13-15']);
  });

  it('places comments in a template, and says nothing of its tags', () => {
    const script = `#!/bin/sh
{% set port = vm.get('port',
   22) %}
if [ "{{ vm['role'] }}" = web ] && [ {{ port }} -gt 1 ]; then
  for host in {{ vm.hosts | join(' ') }}; do echo "$host"; done
  {% if vm.debug %}echo {{ port }} $1{% endif %}
fi
`;
    expect(comments({ [SCRIPT]: script })).toEqual(['SC2086 6:36-38']);
  });

  it('takes the dialect from the first line', () => {
    expect(comments({ [SCRIPT]: '#!/bin/sh\n[[ -n $1 ]]\n' })).toEqual([expect.stringMatching(/^SC(?:3010|2039) 2:1/)]);
    expect(comments({ [SCRIPT]: '#!/usr/bin/env bash\n[[ -n $1 ]]\n' })).toEqual([]);
  });

  it('does not call a function unreachable that is called by a computed name', () => {
    const script = '#!/bin/sh\ninstall_a() {\n  echo a\n}\n"install_$1"\nexit 0\n';
    expect(comments({ 'bootstrap-salt.sh': script })).toEqual([]);
  });

  it('reads no rc file, option variable or sourced file, but obeys directives', () => {
    const files = {
      '.shellcheckrc': 'disable=SC2086\nexternal-sources=true\n',
      'lib.sh': 'known=1\n',
      [SCRIPT]: '#!/bin/sh\n. ./lib.sh\necho "$known" $1\n# shellcheck disable=SC2086\necho $2\n',
    };
    expect(comments(files, { SHELLCHECK_OPTS: '-x -e SC2086' })).toEqual(['SC2154 3:7-13', 'SC2086 3:15-17']);
  });

  it('prints no secret', () => {
    const tree = makeTree({ [SCRIPT]: '#!/bin/sh\nexport API_TOKEN="ab$hunter2"\n' });
    const { stdout } = saltLint([], tree, { shellcheck: true });
    expect(stdout).toContain('SC2154');
    expect(stdout).not.toContain('hunter2');
  });
});
