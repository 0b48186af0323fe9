import { expect, it } from 'vitest';
import { COMMAND, makeTree } from '../../../test/support/command.ts';
import { placesIn } from './places.ts';
import { commonFlags, coverageArguments, showArguments, upgradeArguments } from './report-arguments.ts';
import { runProgram } from './run-program.ts';
import { forWebview } from './webview-page.ts';

const FILES = {
  'rules.yml': 'skip_list: []\n',
  'my café/cloud.providers': 'rack:\n  driver: saltify\n  gateway: jump:22\n',
  'my café/cloud.profiles': `'-$(x) (y:1)':\n  provider: rack\n'<script>':\n  provider: nope\n`,
};
const run = (args, signal = new AbortController().signal) => runProgram(COMMAND, args, makeTree(FILES), signal);

it('finds the place of each setting, whatever the names hold', async () => {
  const { report } = await run(['show', '--', '-$(x) (y:1)']);
  const rows = report.split('\n');
  expect(placesIn(report).map(({ row, start, end, file, line }) => [rows[row].slice(start, end), file, line])).toEqual([
    ['my café/cloud.profiles:1', 'my café/cloud.profiles', 1],
    ['my café/cloud.providers:2', 'my café/cloud.providers', 2],
    ['my café/cloud.providers:3', 'my café/cloud.providers', 3],
    ['my café/cloud.profiles:2', 'my café/cloud.profiles', 2],
  ]);
});

const STATUS = { source: 'setting', releases: ['3006.8'] };

it.each([
  [upgradeArguments('3004', '3008'), /^<!doctype html>/i],
  [coverageArguments(STATUS, []), /^# The bootstrap script of Salt 3006.8/],
  [showArguments(STATUS, '<script>'), /^Profile "<script>"/],
])('gives the command only what it takes: %j', async (args, start) => {
  const result = await run([...commonFlags('3', 'rules.yml'), ...args]);
  expect(result).toMatchObject({ report: expect.stringMatching(start), isIncomplete: false });
});

it('fails with what the command said', async () => {
  await expect(run(['show', 'nothing'])).rejects.toThrow(/^no profile or mapped VM is named "nothing"/);
});

it('gives no report once cancelled', async () => {
  const cancellation = new AbortController();
  const result = run(['coverage'], cancellation.signal);
  cancellation.abort();
  expect(await result).toBeUndefined();
});

it("lets only the page's own script and style sheet run", async () => {
  const { report } = await run(upgradeArguments('3004', '3008'));
  const page = forWebview(report.replace('<main>', '<main><script>alert(1)</script><style></style>'));
  const [, nonce] = /<head>\n<meta [^>]*"default-src 'none'; script-src 'nonce-(\w+)';/.exec(page);
  expect(page.match(/<(?:script|style)[^>]*>/g)).toEqual([
    `<style nonce="${nonce}">`,
    '<script>',
    '<style>',
    `<script nonce="${nonce}">`,
  ]);
});
