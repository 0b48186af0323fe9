import { readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { makeTree, ROOT, saltLint, saltLintJson } from './support/command.ts';

const STATE = `{{sls}}: pkg.installed
café-🧂: {test.nop: [{name: 0644}]}
motd:
  file.managd: # salt-lint disable-line state/unknown-function
    - contents: |
        Grüß Gott
vim:
  pkg.instaled: []
`;
const FILES = {
  '.salt-lint': "salt_version: '3006.9'\nexclude_paths: [attic]\n",
  '.gitignore': 'générés/\nscratch.sls\n',
  'salt/web.sls': STATE,
  'attic/old.sls': STATE,
  'générés/made.sls': STATE,
  'scratch.sls': STATE,
  'cloud.providers': 'métal:\n  driver: saltify\n  key_filename: /srv/keys/metal.pem\n',
  'cloud.profiles': 'wéb:\n  provider: métal\ndb:\n  provider: nowhere\n',
};
const FORMATS = ['text', 'json', 'classic', 'sarif', 'github', 'gitlab', 'junit', 'checkstyle'];

const crlf = (text) => text.replaceAll('\n', '\r\n');
const marked = (text) => `\uFEFF${text}`;
const utf16 = (text) => Buffer.from(marked(crlf(text)), 'utf16le');
const FORMS = [
  ['CRLF', crlf],
  ['a byte order mark', marked],
  ['no final newline', (text) => text.trimEnd()],
  ['all three', (text) => marked(crlf(text.trimEnd()))],
];

const saved = (save, folder = '.') =>
  Object.fromEntries(Object.entries(FILES).map(([path, text]) => [join(folder, path), save(text)]));
const placesIn = ({ findings }) => findings.map((each) => `${each.file}:${each.line}:${each.column} ${each.rule}`);

const PLACES = [
  'cloud.profiles:4:13 cloud/unknown-provider',
  'salt/web.sls:1:1 206',
  'salt/web.sls:2:29 210',
  'salt/web.sls:8:3 state/unknown-function',
];

function reportsOf(tree) {
  const out = makeTree();
  saltLint(['.', ...FORMATS.map((format) => `--report=${format}=${out}/${format}`)], tree);
  return readdirSync(out).map((name) => readFileSync(join(out, name), 'utf8').replaceAll(tree, 'TREE'));
}

describe.each(FORMS)('files saved with %s', (_, save) => {
  it('give the same report in every format', () => {
    const reports = reportsOf(makeTree(saved(save)));
    expect(reports).toHaveLength(FORMATS.length);
    expect(reports).toEqual(reportsOf(makeTree(FILES)));
  });

  it('give the same findings when piped', () => {
    const piped = saltLintJson(['--stdin-filename', 'salt/web.sls'], makeTree(FILES), { input: save(STATE) });
    expect(placesIn(piped)).toEqual(PLACES.slice(1));
  });

  it('are covered by a baseline of the plain files, which may be saved so too', () => {
    const [plain, tree] = [makeTree(FILES), makeTree(saved(save))];
    saltLint(['--write-baseline', '--baseline', 'known.json'], plain);
    writeFileSync(join(tree, 'known.json'), save(readFileSync(join(plain, 'known.json'), 'utf8')));
    expect(saltLint(['--baseline', 'known.json'], tree)).toMatchObject({
      status: 0,
      stderr: `salt-lint: known.json hides ${PLACES.length} findings\n`,
    });
  });

  it('keep their form when fixed', () => {
    const tree = makeTree(saved(save));
    saltLint(['--fix', '-t', '206'], tree);
    expect(readFileSync(join(tree, 'salt/web.sls'), 'utf8')).toBe(save(STATE.replace('{{sls}}', '{{ sls }}')));
  });
});

it.each(['plain', 'my salt', 'Zürich'.normalize('NFC'), 'Zürich'.normalize('NFD'), 'a#b%20c&d', '[x] (y)*,z'])(
  'names the files in a folder called %j',
  (folder) => {
    const tree = makeTree(saved((text) => text, folder));
    const { findings } = saltLintJson([folder, '--report=sarif=out.sarif'], tree);
    expect(placesIn({ findings })).toEqual(PLACES.map((place) => `${folder}/${place}`));
    const [{ results }] = JSON.parse(readFileSync(join(tree, 'out.sarif'), 'utf8')).runs;
    const urls = results.map(
      ({ locations }) => new URL(locations[0].physicalLocation.artifactLocation.uri, 'file:///'),
    );
    expect(urls.map(({ pathname }) => decodeURIComponent(pathname))).toEqual(findings.map(({ file }) => `/${file}`));
  },
);

it('reports each finding once where links lead to the tree, into it and in circles', () => {
  const tree = makeTree(saved((text) => text, 'real'));
  const links = { way: 'real', 'real/again': 'salt', 'real/salt/up': '..', 'real/a': 'b', 'real/b': 'a' };
  for (const [link, target] of Object.entries(links)) symlinkSync(target, join(tree, link));
  expect(placesIn(saltLintJson(['way'], tree))).toEqual(PLACES.map((place) => `way/${place}`));
});

it.each([
  ['salt/web.sls', 'UTF-16', utf16(STATE), 'file/bad-encoding'],
  ['salt/web.sls', 'Latin-1', Buffer.from('# Grüß Gott\n', 'latin1'), 'file/bad-encoding'],
  ['cloud.profiles', 'UTF-16', utf16(FILES['cloud.profiles']), 'file/bad-encoding'],
  ['salt/web.sls', 'a byte order mark', marked('#!py\n'), 'file/byte-order-mark'],
  ['bootstrap-salt.sh', 'CRLF', crlf('#!/bin/sh\ntrue\n'), 'script/bad-encoding'],
  ['cloud.deploy.d/mine.sh', 'a byte order mark', marked('#!/bin/sh\ntrue\n'), 'script/bad-encoding'],
])('says that %s cannot be used with %s', (path, _, content, rule) => {
  const { findings } = saltLintJson([path], makeTree({ ...FILES, [path]: content }));
  expect(findings).toContainEqual(expect.objectContaining({ file: path, rule }));
});

it('reads a configuration, a baseline and an inventory as PowerShell redirects them', () => {
  const tree = makeTree({ ...FILES, '.salt-lint': utf16(FILES['.salt-lint']) });
  expect(placesIn(saltLintJson([], tree))).toEqual(PLACES);
  saltLint(['--write-baseline', '--baseline', 'known.json'], tree);
  writeFileSync(join(tree, 'known.json'), utf16(readFileSync(join(tree, 'known.json'), 'utf8')));
  expect(saltLint(['--baseline', 'known.json'], tree).status).toBe(0);

  const inventory = readFileSync(join(ROOT, 'examples/fleet/fleet.json'), 'utf8');
  const hostsIn = (path, content) =>
    saltLintJson(['ids', '--salt-version=3006', `--inventory=${path}`], makeTree({ 'fleet.json': content }), {
      input: content,
    }).hosts.map(({ name, id }) => [name, id]);
  const hosts = hostsIn('fleet.json', inventory);
  expect(hosts).toContainEqual(['web1.example.com', 'web1.example.com']);
  for (const path of ['fleet.json', '-']) expect(hostsIn(path, utf16(inventory))).toEqual(hosts);
});
