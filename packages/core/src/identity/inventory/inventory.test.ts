import { describe, expect, it } from 'vitest';
import { describeProblem, readInventory } from './inventory.ts';

const web = { name: 'web', hostname: 'web', fqdn: 'web.lab', etcHosts: '127.0.0.1 "a" \\\n', config: { id: '0042' } };
const db = { name: 'db', hostname: 'db', fqdn: 'db.lab', etcHosts: null };
const json = JSON.stringify;
const pretty = (data) => json(data, null, 4);

function read(content, isInFolder = false) {
  const files = Object.entries(
    typeof content === 'string' || content instanceof Uint8Array ? { fleet: content } : content,
  );
  const { problems, ...inventory } = readInventory(
    files.map(([name, text]) => ({ path: `/${name}`, isInFolder, read: () => Buffer.from(text) })),
    '/',
  );
  return { ...inventory, problems: problems.map((problem) => describeProblem(problem, '/')) };
}

const FORMS = {
  'our JSON': pretty({ format: 1, hosts: [web, db] }),
  'our JSON with the hosts first': pretty({ note: '}', hosts: [web, db], format: 1 }),
  'a bare list': json([web, db]),
  'JSON Lines': `${json(web)}\n\n${json(db)}\n`,
  YAML: `format: 1\nhosts:\n  - name: web\n    hostname: web\n    fqdn: web.lab\n    etcHosts: ${json(web.etcHosts)}\n    config:\n      id: 0042\n  - ${json(db)}\n`,
  "Salt's output": `${pretty({ web: json(web) })}\n${pretty({ db: json(db) })}\n`,
  "Salt's output with --static": pretty({ web: json(web), db: `a warning\n${json(db)}` }),
  'cmd.run_all and salt-ssh': pretty({ web: { retcode: 0, stdout: json(web) }, db: { return: json(db) } }),
  'a parallel shell': `web: ${json(web)}\ndb: ${json(db)}\n`,
};
const SAVINGS = {
  'as it is': (text) => text,
  'with a byte order mark and CRLF': (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`,
  'as UTF-16': (text) => Buffer.from(`\uFEFF${text}`, 'utf16le'),
};

describe.each(Object.entries(FORMS))('%s', (name, text) => {
  const savings = Object.entries(SAVINGS);
  if (name !== 'YAML') {
    savings.push([
      'among other output',
      (saved) => `Welcome {user}!\n[WARNING ] old\n${saved}\nERROR: Minions returned with non-zero exit code\n`,
    ]);
  }

  it.each(savings)('reads %s', (_, save) => {
    const { hosts, problems } = read(save(text));
    expect([hosts, problems]).toMatchObject([[web, db], []]);
    const [first, second] = hosts.map((host) => host.place());
    expect(second.start).toBeGreaterThan(first.start);
    expect(second.file.text.slice(second.start)).toMatch(/^(?:\{\s*"name": ?)?"db"/);
  });
});

it('takes the ID that a minion answered under for its current one, unless salt-call gave it', () => {
  const { hosts } = read(`${json({ www: json(web) })}\n${json({ local: json(db) })}`);
  expect(hosts).toMatchObject([
    { name: 'www', currentId: 'www' },
    { name: 'db', currentId: null },
  ]);
});

it('keeps two minions that answer under one ID', () => {
  expect(read(`${json({ a: json(web) })}\n${json({ a: json(db) })}`).hosts).toHaveLength(2);
});

it('names the hosts of a folder after their files, and those without a result as unanswered', () => {
  const files = { 'a.lab.json': json({ ...db, name: undefined }), 'b.json': '', 'c.json': 'ssh: connection refused\n' };
  expect(read(files, true)).toMatchObject({
    hosts: [{ name: 'a.lab' }],
    unanswered: [{ name: 'b' }, { name: 'c' }],
    problems: [],
  });
});

it('reads grains, and says what they cannot do', () => {
  const grains = {
    id: 'web',
    saltversion: '3006.8',
    pythonversion: [3, 10],
    kernel: 'Windows',
    localhost: 'WEB',
    ipv4: [],
  };
  expect(read(pretty({ web: grains, db: false }))).toMatchObject({
    hosts: [{ fromGrains: true, currentId: 'web', os: 'windows', python: 3, release: { version: '3006.8' } }],
    unanswered: [{ name: 'db' }],
    notices: [expect.stringContaining('grains cannot predict')],
  });
});

it.each([
  [{ fqdn: undefined }, 'fqdn is missing'],
  [{ hostname: 7 }, 'hostname must be text, but is a number'],
  [{ os: 'plan9' }, 'os must be linux, windows, sunos or other, but is "plan9"'],
  [{ addresses: '10.0.0.1' }, 'addresses must be a list, but is text'],
  [{ addresses: ['10.0.0.1/24'] }, 'addresses holds "10.0.0.1/24", which is not an IP address'],
  [{ idcache: 'a' }, 'idcache is not a field; did you mean idCache?'],
  [{ config: [] }, 'config must be a mapping, but is a list'],
  [{ config: { id: '"open' } }, 'config.id is not valid YAML'],
  [{ config: { id: JSON.parse('['.repeat(201) + ']'.repeat(201)) } }, 'config.id is nested more than 200 levels deep'],
  [{ saltVersion: 3006.1 }, 'saltVersion must be text, but is a number'],
  [{ saltVersion: 'latest' }, 'saltVersion: "latest" is not a Salt release'],
  [{ unreadable: ['/etc/salt/minion'] }, 'the probe could not read /etc/salt/minion; run it as root'],
])('names the host and the field for %j, and keeps the others', (change, message) => {
  const { hosts, problems } = read(`${json(db)}\n${json({ ...web, ...change })}\n`);
  expect([hosts, problems]).toMatchObject([[db], [expect.stringContaining(`fleet:2: host "web": ${message}`)]]);
});

it('goes on after a line that was cut short', () => {
  const { hosts, problems } = read(`${json(web).slice(0, 20)}\n${json(db)}\n`);
  expect([hosts, problems]).toMatchObject([[db], [expect.stringMatching(/^fleet:1: /)]]);
});

it.each([
  ['', 'fleet: it is empty'],
  ['hello', 'found no hosts here'],
  ['{"format": 2, "hosts": []}', 'needs a newer salt-lint'],
  ['{"format": 1, "hosts": []}', 'no hosts'],
  ['{"format": 1, "hosts": {}}', 'hosts must be a list'],
  ['{\n"hosts": [\n  {"password": "hunter2",}]}', /^fleet:3: invalid JSON$/],
  ['hosts:\n\t- a', 'fleet:2: invalid YAML'],
  ['\0\0', 'not a text file'],
])('refuses %j', (text, message) => {
  expect(() => read(text)).toThrow(message);
});
