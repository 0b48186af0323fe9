import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { expect, it, onTestFinished } from 'vitest';
import { makeTree, ROOT, saltLint } from './support/command.ts';

const executablePath = spawnSync('sh', ['-c', 'command -v chromium'], { encoding: 'utf8' }).stdout?.trim();
const HOSTILE = '</pre><img src=x onerror=alert(1)> [a](b) | `c` @all';
const FILES = {
  'cloud.providers': `aws:\n  driver: ec2\n  id: a\n  key: hunter2\nazure:\n  driver: azurearm\n  subscription_id: a\n`,
  'cloud.profiles': `'${HOSTILE}':\n  provider: aws\n`,
};
const MOVE = ['upgrade', '--from', '3004', '--to', '3008.2'];

it('keeps text from the tree as text in Markdown', () => {
  const { stdout } = saltLint([...MOVE, '--format', 'markdown'], makeTree(FILES));
  expect(stdout).toMatch(/^# Moving from Salt 3004 to 3008.2\n\n\*\*Blocked\.\*\*/);
  expect(stdout).toContain('onerror');
  expect(stdout).not.toMatch(/(?<!\\)(?:<img|\[a\]|`c`)|\) \| /);
});

// CI installs Chromium and must not pass without it.
it.runIf(executablePath || process.env.REQUIRE_CHROMIUM)('makes a page that works in a browser, offline', async () => {
  const tree = makeTree(FILES);
  const inventory = makeTree({
    'hosts.json': JSON.stringify({
      format: 1,
      hosts: [
        {
          name: '<b>web</b>',
          os: 'linux',
          hostname: 'web',
          fqdn: 'web.example.com',
          canonicalName: 'web.example.com',
          localhostCanonicalName: 'localhost',
          etcHostname: 'web\n',
          etcNodename: null,
          etcHosts: '',
          idCache: 'old-name',
          addresses: [],
          config: {},
        },
      ],
    }),
  });
  const { status, stdout } = saltLint(
    [...MOVE, '--format', 'html', '--inventory', join(inventory, 'hosts.json'), tree],
    ROOT,
  );
  expect([status, stdout.includes('hunter2')]).toEqual([2, false]);
  writeFileSync(join(tree, 'report.html'), stdout);

  const browser = await chromium.launch({
    executablePath,
    args: ['--disable-gpu', '--disable-quic', '--host-resolver-rules=MAP * ~NOTFOUND'],
  });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  const events = [];
  page.on('request', (request) => events.push(request.url()));
  page.on('pageerror', (error) => events.push(error.message));
  const url = pathToFileURL(join(tree, 'report.html')).href;
  await page.goto(url);

  expect(await page.locator('.verdict strong').textContent()).toBe('Blocked');
  expect(await page.locator('.chart th').allTextContents()).toEqual([
    '3004.2',
    '3005.5',
    expect.stringMatching(/^3006\./),
    expect.stringMatching(/^3007\./),
    '3008.2',
  ]);
  expect(await page.locator('.chart tr').last().textContent()).toContain('2 errors');
  expect(await page.locator('#hosts tbody th').allTextContents()).toEqual(['<b>web</b>']);
  expect(await page.locator('#coverage tbody').textContent()).toContain('ubuntu:24.04');
  expect([await page.locator('img, b').count(), await page.locator('main').textContent()]).toEqual([
    0,
    expect.stringContaining(HOSTILE),
  ]);

  const errorsShown = () => page.locator('section .finding.error:visible').count();
  expect(await errorsShown()).toBe(2);
  await page.getByLabel('Filter').fill('AZUREARM');
  expect(await errorsShown()).toBe(1);
  await page.getByLabel('error').uncheck();
  expect(await errorsShown()).toBe(0);
  expect(events).toEqual([url]);
});
