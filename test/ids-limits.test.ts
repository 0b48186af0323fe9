import { truncateSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { makeTree, saltLint } from './support/command.ts';

const SMALL_HEAP = { NODE_OPTIONS: '--max-old-space-size=512' };
const host = (name, more = {}) => JSON.stringify({ name, hostname: name, fqdn: `${name}.lab`, ...more });
const ids = (inventory, tree, input = '') =>
  saltLint(['ids', '--inventory', inventory, '--salt-version', '3006', '--format', 'json'], tree, {
    env: SMALL_HEAP,
    input,
  });

it.each([
  ['it holds more than 10 million keys and values', () => `[${'{},'.repeat(20_000_000)}{}]`],
  ['it lists more than 500,000 hosts', () => `[${'{},'.repeat(4_000_000)}{}]`],
  ['it lists more than 500,000 hosts', () => `{"format": 1, "hosts": [${'{},'.repeat(500_000)}{}]}`],
  ['it lists more than 500,000 hosts', () => '{}\n'.repeat(5_000_000)],
  ['more than 10,000 of its records are not valid JSON', () => '{"a":\n'.repeat(1_000_000)],
])('says "%s", and reads the other files of the inventory', (limit, text) => {
  const { status, stdout, stderr } = ids('fleet', makeTree({ 'fleet/big.json': text(), 'fleet/web': host('web') }));
  expect(stderr).toMatch(new RegExp(`fleet/big.json.*${limit}`));
  expect([status, JSON.parse(stdout).hosts]).toMatchObject([1, [{ id: 'web.lab' }]]);
});

it('refuses a file of more than 256 MB without reading it all', () => {
  const tree = makeTree({ 'fleet.json': '' });
  truncateSync(join(tree, 'fleet.json'), 2 ** 32);
  expect(ids('fleet.json', tree)).toMatchObject({
    status: 1,
    stderr:
      'salt-lint: fleet.json: cannot read it: it is larger than 256 MB; split it into several files in one folder\n',
  });
});

it('reads a pipe to its end, and does not count what is within a string', () => {
  const input = `${host('web', { etcHosts: `# "${','.repeat(11_000_000)}` })}\n${host('db')}\n`;
  expect(JSON.parse(ids('-', makeTree(), input).stdout).hosts).toMatchObject([{ id: 'web.lab' }, { id: 'db.lab' }]);
});
