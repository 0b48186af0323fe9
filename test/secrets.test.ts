import { expect, it } from 'vitest';
import { makeTree, saltLint } from './support/command.ts';

const provider = (lines) => ({
  'cloud.providers': `metal:\n  driver: saltify\n${lines}\n`,
  'cloud.profiles': 'web:\n  provider: metal\n',
});

it.each([
  ['a plain value', '  password: hunter2'],
  ['a misspelt key', '  pasword: hunter2'],
  ['a repeated key', '  password: hunter2\n  password: hunter2'],
  ['a key that lost its colon', '  password hunter2\n  a: b'],
  ['a key that lost its space', '  password:hunter2\n  a: b'],
  ['a bad escape', '  password: "\\qhunter2"'],
  ['a quote that is never closed', '  password: "x\nhunter2: b: c'],
  ['a value read as an alias', '  password: *hunter2'],
  ['a value read as a tag', '  password: !hunter2'],
  ['a value of the wrong type', '  password: [hunter2]'],
  ['a value on the next line', '  password:\n    hunter2: a: b'],
  ['a flow mapping', '  minion: {mastr: a, api_token: hunter2}'],
  ['an anchor', '  ssh_usernam: &shared hunter2\n  password: *shared'],
  ['a URL', '  script_arg: -H http://me:hunter2@proxy.example.com'],
  ["curl's user", '  script_arg: curl -fsu me:hunter2 https://example.com'],
  ['a URL with a token', '  script_arg: -R https://hunter2@example.com'],
  ['other names', '  grains:\n    bindpw: hunter2\n    auth: hunter2\n    webhook: https://example.com/hunter2'],
  ['a header', '  script_arg: curl -H "Authorization:Bearer hunter2"'],
  ['a key in a block', '  anything: |\n    -----BEGIN RSA PRIVATE KEY-----\n    hunter2'],
  ['the environment of a script', '  script_env:\n    LICENCE: hunter2'],
  ['the default of a lookup', "  password: {{ salt['pillar.get']('a', 'hunter2') }}"],
  ['text around a lookup', "  password: hunter2{{ grains['id'] }}hunter2: b"],
  ['a value that reads like a lookup', '  pasword: salt.hunter2.a(\n  pasword: grains.hunter2'],
  ['a line that lost its indentation', 'password: hunter2'],
])('never prints a secret in %s', (_, lines) => {
  const tree = makeTree(provider(lines));
  const outputs = [[], ['show', 'web'], ['upgrade', '--from', '2017.7.8', '--to', '3008']].flatMap((command) =>
    ['text', 'json'].map((format) => saltLint([...command, '--format', format], tree)),
  );
  expect(outputs.map(({ status }) => status)).not.toContain(1);
  expect(JSON.stringify(outputs)).not.toContain('hunter2');
});

it('does not quote a piece of a secret that a template takes for a name', () => {
  const { stdout } = saltLint(
    [],
    makeTree({ ...provider(''), 'a.map': 'web:\n  - a:\n      password: x{{hunter2}}y\n' }),
  );
  expect(stdout).toContain('jinja/render-error');
  expect(stdout).not.toContain('hunter2');
});

it('names the function that gives a secret, and hides what is passed to it', () => {
  const { stdout } = saltLint(
    ['--salt-version', '3008.2'],
    makeTree({
      'salt/_modules/app.py': 'def f():\n    password = __salt__["vault.read_secret"]("hunter2")\n',
      'salt/a.sls': "{% set password = salt.vault.read_secret('hunter2') %}\nx: test.nop\n",
    }),
  );
  expect(stdout.match(/execution module "vault"/g)).toHaveLength(2);
  expect(stdout).toContain('password = __salt__["vault.read_secret"](********');
  expect(stdout).not.toContain('hunter2');
});

it.each([
  'https://me:hunter2@example.com/repo.git',
  'curl -u me:hunter2 example.com',
  'mysql --password=hunter2',
  'mysql -uroot -phunter2',
  'sshpass -p hunter2 ssh example.com',
])('does not quote the credential in the ID %s', (id) => {
  const { stdout } = saltLint([], makeTree({ 'a.sls': `"${id}":\n  cmd.run: x\n` }));
  expect(stdout).toContain('state/malformed-declaration');
  expect(stdout).not.toContain('hunter2');
});
