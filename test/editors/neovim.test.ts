import { execFileSync } from 'node:child_process';
import { readFileSync, symlinkSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { expect, it } from 'vitest';
import { COMMAND, makeTree, ROOT } from '../support/command.ts';
import { findProgram } from './support/programs.ts';

const FILES = {
  '.salt-lint': 'salt_version: 3006.9\n',
  'cloud.providers': 'café:\n  driver: saltify\n',
  'cloud.profiles.d/web.conf': 'web:\r\n  provider: cafe\r\n',
  'salt/web.sls': 'nginx:\n  pkg.instaled: []\n',
  'nginx/site.conf': 'listen: [80;\n',
};

function documentedSetUp(nvim) {
  const [current, old] = readFileSync(join(ROOT, 'docs/editors.md'), 'utf8').match(/(?<=```lua\n)[^]*?(?=```)/g);
  const [, major, minor] = /v(\d+)\.(\d+)/.exec(execFileSync(nvim, ['--version'], { encoding: 'utf8' }));
  return Number(major) > 0 || Number(minor) >= 11 ? current : old;
}

it('works with the set-up that the docs give', () => {
  const nvim = findProgram('nvim', 'NVIM_PROGRAM');
  const home = makeTree({ 'init.lua': documentedSetUp(nvim) });
  symlinkSync(COMMAND, join(home, 'salt-lint'));
  const output = execFileSync(
    nvim,
    ['--headless', '-n', '-u', join(home, 'init.lua'), '-c', 'lua dofile(vim.env.SESSION)'],
    {
      cwd: makeTree(FILES),
      env: {
        HOME: home,
        PATH: [home, process.env.PATH].join(delimiter),
        SESSION: join(ROOT, 'test/editors/support/session.lua'),
      },
      encoding: 'utf8',
      timeout: 240_000,
    },
  );
  expect(JSON.parse(output)).toEqual({
    profile: { line: 2, column: 13, code: 'cloud/unknown-provider' },
    hover: expect.stringContaining('saltify'),
    state: { line: 2, column: expect.any(Number), code: expect.stringMatching(/^state\//) },
    clientsOfUnrelatedFile: 0,
  });
});
