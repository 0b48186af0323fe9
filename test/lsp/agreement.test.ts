import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { SAMPLES, stateTree } from '../../tools/bench/state-tree.ts';
import { makeTree, saltLintJson } from '../support/command.ts';
import { startServer } from '../support/lsp-client.ts';
import { PULLS, rangeOf } from './fixtures.ts';

const FILES = {
  ...stateTree(25),
  'etc/salt/minion': 'master: salt.example.com\nid: web1\n',
  'cloud/cloud.maps.d/site.map': 'role0-size0:\n  - web1\n  - web2:\n      size: t3.large\n',
  'cloud/cloud.deploy.d/minion.sh': '#!/bin/sh\nif true; then\n  echo "{{ vm[\'name\'] }}"\nfi\n',
};
const EDITED = [
  ...Object.values(SAMPLES),
  ...Object.keys(FILES).slice(-3),
  'salt/app1/install.sls',
  'salt/app1/files/main.conf.jinja',
  'pillar/app1.sls',
];
const SEVERITIES = [undefined, 'error', 'warning', 'info'];

const CHANGES = [
  (line) => line.replace(/([a-z]{3})[a-z]/, '$1'),
  (line) => line.replace(/[a-z](\W*)$/, '$1'),
  (line) => line.replace(/:/, ': é😀'),
  (line) => line + line,
  (line) => ` ${line}`,
  (line) => line.replace(/[%}]\}/, ''),
  () => '',
];

const sessions = fc.record({
  edits: fc.array(fc.tuple(fc.constantFrom(...EDITED), fc.nat(), fc.constantFrom(...CHANGES)), {
    minLength: 3,
    maxLength: 8,
  }),
  lineBreak: fc.constantFrom('\n', '\r\n'),
  saltVersion: fc.constantFrom('', '3006', '2018.3'),
});

// One server lives through all the sessions, so whatever it wrongly keeps from one shows in the next.
it('gives for unsaved edits what the command line gives for the same files saved', { timeout: 180_000 }, async () => {
  const client = await startServer(FILES, {
    capabilities: PULLS,
    settings: { debounce: 0, 'shellcheck.enable': false },
  });
  const saved = makeTree(FILES);
  const pull = async (path) =>
    (await client.request('textDocument/diagnostic', { textDocument: { uri: client.uri(path) } })).items;
  for (const path of EDITED) await client.open(path);
  const rulesSeen = new Set();

  const agrees = async ({ edits, lineBreak, saltVersion }) => {
    await client.notify('workspace/didChangeConfiguration', { settings: { saltLint: { saltVersion } } });
    const texts = new Map(EDITED.map((path) => [path, FILES[path].replaceAll('\n', lineBreak)]));
    for (const [path, text] of texts) await client.change(path, text);
    for (const [path, place, change] of edits) {
      const lines = texts.get(path).split(/(?<=\n)/);
      const line = place % lines.length;
      lines[line] = change(lines[line]);
      texts.set(path, lines.join(''));
      await client.change(path, lines[line], rangeOf(line, 0, 0, line + 1));
      await pull(path);
    }
    for (const [path, text] of texts) writeFileSync(join(saved, path), text);
    for (const path of new Set([SAMPLES.state, SAMPLES.profiles, ...edits.slice(0, 2).map(([each]) => each)])) {
      const { findings } = saltLintJson([path, ...(saltVersion ? ['--salt-version', saltVersion] : [])], saved);
      const shown = (await pull(path)).map(({ code, severity, message, range: { start, end } }) => ({
        rule: code,
        severity: SEVERITIES[severity],
        message: message.split(/\n(?:cause|help|see): /)[0],
        line: start.line + 1,
        column: start.character + 1,
        endLine: end.line + 1,
        endColumn: end.character + 1,
      }));
      expect(findings, path).toMatchObject(shown);
      for (const { rule } of findings) rulesSeen.add(rule);
    }
  };
  await fc.assert(fc.asyncProperty(sessions, agrees), { seed: 6, numRuns: 10, endOnFailure: true });
  expect(rulesSeen.size).toBeGreaterThan(4);
  expect([...client.messages, ...client.errors]).toEqual([]);
});
