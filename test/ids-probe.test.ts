import { spawnSync } from 'node:child_process';
import { readdirSync, writeFileSync } from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { makeTree, ROOT, saltLint, saltLintJson } from './support/command.ts';

const script = () => saltLint(['probe'], ROOT).stdout;
// The resolver is replaced, so that the test asks no name server.
const RUNNER = `
import socket, sys
socket.getfqdn = lambda: "web1.example.com"
socket.getaddrinfo = lambda name, *rest: [(0, 0, 0, name, None)]
exec(sys.stdin.read())`;

function probe(files) {
  const folder = makeTree(files);
  const before = readdirSync(folder, { recursive: true });
  const { stdout, stderr } = spawnSync('python3', ['-c', RUNNER, folder], {
    cwd: folder,
    input: script(),
    encoding: 'utf8',
  });
  expect([stderr, readdirSync(folder, { recursive: true })]).toEqual(['', before]);
  return { folder, stdout, facts: JSON.parse(stdout) };
}

it('holds no backslash before an n, which cmd.run would turn into a line break', () => {
  expect(script()).not.toContain('\\n');
});

it('gives facts that the report takes', () => {
  const { folder, stdout, facts } = probe({ minion: 'append_domain: lab\n', minion_id: 'cached\n' });
  expect(facts).toMatchObject({ format: 1, hostname: hostname(), fqdn: 'web1.example.com', idCache: 'cached\n' });
  writeFileSync(join(folder, 'host.json'), stdout);
  const { hosts } = saltLintJson(['ids', '--inventory', 'host.json', '--salt-version', '3006'], folder);
  expect(hosts).toMatchObject([{ id: 'cached.lab', afterCacheLost: 'web1.example.com.lab' }]);
});

it('keeps the text of each setting, from the file that Salt reads last', () => {
  const { facts } = probe({
    minion:
      "id: a\n#append_domain: no\ngrains:\n  id: nested\nminion_id_caching: 'False' # why\ninclude:\n  - more/*.yml\n",
    'minion.d/a.conf': '\uFEFFid: b\r\nappend_domain:\r\n',
    'minion.d/z.conf': 'id: 0042\nminion_id_lowercase: False\n',
    'minion.d/skipped.txt': 'id: skipped\n',
    'more/a.yml': 'minion_id_lowercase: "a # b"\n',
  });
  expect(facts.config).toEqual({
    id: '0042',
    append_domain: '',
    minion_id_caching: "'False'",
    minion_id_lowercase: '"a # b"',
  });
});

it('prints nothing else of the configuration, nor the arguments of id_function', () => {
  const { stdout, facts } = probe({ minion: 'mysql.pass: hunter2\nid_function:\n  cmdb.name:\n    token: hunter2\n' });
  expect(facts.config).toEqual({ id_function: 'cmdb.name' });
  expect(stdout).not.toContain('hunter2');
});

it('keeps a byte order mark, and marks a file that is not UTF-8', () => {
  expect(probe({ minion_id: '\uFEFFa' }).facts).toMatchObject({ idCache: '\uFEFFa', notUtf8: [] });
  expect(probe({ minion_id: Buffer.from('\uFEFFa', 'utf16le') }).facts.notUtf8).toEqual(['idCache']);
});
