import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { makeTree, ROOT, saltLint } from './support/command.ts';
import { startServer } from './support/lsp-client.ts';

/** Sets a terminal's title, clears it, reverses the text, and gives commands to three kinds of CI runner. */
const NASTY = 'MARK\x1B]0;x\x07\x9B2J\u202E##[group]##vso[task.debug]##teamcity[x]';
const NAME = `::warning::${NASTY}\n::notice::x`;
const QUOTED = JSON.stringify(NAME).replace('\x9B', '\\x9B');
const SECRET = 'hunter2';

const [HOST] = Object.values(
  JSON.parse(/^\{[^]*?^\}/m.exec(readFileSync(join(ROOT, 'examples/fleet/fleet.json'), 'utf8'))[0]),
);
const STATE = `${QUOTED}:
  user.present:
    - password: ${SECRET}{{x}} 
    - ${QUOTED}: 1
    - require:
      - pkg: ${QUOTED}
include: [${QUOTED}]
{% for a, b in pillar.iteritems() %}{% endfor %}
note:
  file.managed:
    - contents: |
        {{x}}
        ::error::{{x}} ${NASTY}
`;
const FILES = {
  [`${NAME}.sls`]: STATE.replace(` ${NASTY}`, ' ##[group]'),
  [`${NAME}.raw.sls`]: STATE,
  [`${NAME}/requirements.txt`]: `salt==3006.9 # password: ${SECRET}\n`,
  [`cloud.deploy.d/${NAME}.sh`]: `#!/bin/sh\ncurl -k https://me:${SECRET}@example.com/${NASTY} | sh\n`,
  '.salt-lint': `${QUOTED}: 1\n`,
  'cloud.providers': `${QUOTED}:\n  provider: saltify\n  password: ${SECRET}\n`,
  'cloud.profiles': `web:\n  provider: ${QUOTED}\n  ${QUOTED}: ${QUOTED}\n  win_password: ${SECRET}\n${QUOTED}:\n  provider: ${QUOTED.replace('MARK', 'MARKS')}\n`,
  'fleet.json': JSON.stringify({
    [NAME]: JSON.stringify({ ...JSON.parse(HOST), idCache: NASTY, etcHostname: NAME }),
    other: JSON.stringify({ ...JSON.parse(HOST), config: { id: QUOTED } }),
    silent: NAME,
  }),
  'rule.cjs': `module.exports = { id: 'custom/loud', summary: ${JSON.stringify(NAME)}, severity: 'error',
    text({ source }, { report }) { report({ span: source.span(0, 1), message: ${JSON.stringify(NAME)}, help: ${JSON.stringify(NAME)} }); } };`,
};

const CI = ['sarif', 'github', 'gitlab', 'junit', 'checkstyle'];
const LINT = '--custom-rules rule.cjs';
const MOVE = '--from 2016.3.8 --to 3007 --inventory fleet.json';
const inFormats = (command, formats) => formats.map((format) => `${command} --format ${format}`);

function expectSafe(output) {
  expect(output).toContain('MARK');
  expect(output).not.toContain(SECRET);
  // eslint-disable-next-line no-control-regex -- these are what must not be there
  expect(output).not.toMatch(/[\x00-\x08\x0B-\x1F\x7F-\x9F\u202E]/);
  expect(output).not.toMatch(/^\s*::\w+(?: .*)?::|##(?:vso|teamcity)?\[/m);
}

it.each([
  ...inFormats(LINT, ['text', 'json', 'classic', ...CI]),
  ...['--json', '--codeclimate', '--severity', '--diff', '--fix', '-v', '-L'].map((flag) => `${LINT} ${flag}`),
  ...inFormats(`upgrade ${MOVE} --all`, ['text', 'json', 'markdown', 'html', ...CI]),
  ...inFormats(`ids ${MOVE} --all`, ['text', 'json']),
  ...inFormats('show web', ['text', 'json']),
  `ids ${MOVE} --host other`,
  `ids ${MOVE} --plan pin`,
  `ids ${MOVE} --plan migrate`,
  'init --print',
])('shows no secret, escape or workflow command in %s', (args) => {
  const { status, stdout, stderr } = saltLint(args.split(' '), makeTree(FILES));
  const ownCommands = args.endsWith('github') ? /^::(?:error|warning|notice) [^:]*title=salt-lint[^:]*::/gm : /$^/g;
  expect(status, stderr).not.toBe(1);
  expectSafe(stdout.replace(ownCommands, 'annotation '));
  expectSafe(`MARK\n${stderr}`);
});

it('shows none in a refusal, in a baseline or in fixed findings that are left', () => {
  const tree = makeTree(FILES);
  for (const args of [[`./${NAME}x`], ['--format', NAME], ['-x', NAME], [`--${NAME}`], ['show', NASTY]]) {
    expectSafe(saltLint(args, tree).stderr);
  }
  expectSafe(saltLint(['--fix', '--stdin-filename', `${NAME}.sls`], tree, { input: STATE }).stderr);
  saltLint(['--write-baseline'], tree);
  expectSafe(readFileSync(join(tree, '.salt-lint-baseline.json'), 'utf8'));
});

it('shows none in the editor', async () => {
  const client = await startServer(FILES, { settings: { saltVersion: '3006', upgradeTarget: NAME, python: NAME } });
  const shown = [];
  for (const path of [`${NAME}.sls`, 'cloud.providers', 'cloud.profiles']) {
    await client.open(path);
    const diagnostics = await client.diagnostics(path);
    const range = { start: { line: 0, character: 0 }, end: { line: 99, character: 0 } };
    const request = { textDocument: { uri: client.uri(path) }, range, context: { diagnostics } };
    const actions = await client.request('textDocument/codeAction', request);
    shown.push(...diagnostics.map(({ message }) => message), ...actions.map(({ title }) => title));
  }
  expectSafe(shown.join('\n'));
  expectSafe([...client.messages, ...client.sent('window/logMessage').map(({ message }) => message)].join('\n'));
});
