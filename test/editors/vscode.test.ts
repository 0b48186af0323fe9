import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect, it } from 'vitest';
import { ROOT } from '../support/command.ts';
import { startCodeServer } from './support/code-server.ts';
import { findProgram } from './support/programs.ts';
import { Workbench } from './support/workbench.ts';
import { makeWorkspace } from './support/workspace.ts';

// The editor is slow to start, so the tests share one, in this order. It is in Restricted Mode until the last.
let home, workspace, server, browser, page, code;
const poll = (read) => expect.poll(read);
const saved = (path) => readFileSync(join(workspace.folder, path), 'utf8');

beforeAll(async () => {
  home = realpathSync(mkdtempSync(join(tmpdir(), 'salt-lint-')));
  workspace = makeWorkspace(home);
  const vsix = join(home, 'salt-lint.vsix');
  execFileSync(process.execPath, ['--import', 'tsx', 'tools/vsix/main.ts', vsix], { cwd: ROOT });
  server = startCodeServer(home, vsix);
  browser = await chromium.launch({
    executablePath: findProgram('chromium', 'CHROMIUM'),
    args: ['--disable-gpu', '--disable-quic', '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'],
  });
  page = await browser.newPage({ viewport: { width: 1180, height: 740 }, colorScheme: 'dark' });
  code = new Workbench(page);
  await code.load(await server.url, workspace.folder);
  await code.run('Problems: Focus on Problems View');
});

afterEach(async ({ task }) => {
  if (task.result.state !== 'fail') return;
  await code.screenshot(`failed-${task.name.replace(/\W+/g, '-')}`);
  console.error(server.logs());
  await page.keyboard.press('Escape');
});

afterAll(async () => {
  await Promise.all([server?.stop(), browser?.close()]);
  rmSync(home, { recursive: true, force: true, maxRetries: 5 });
});

async function hover(words) {
  const shown = page.locator('.monaco-hover:visible', { hasText: words });
  await code.persist(async (briefly) => {
    await code.run('Show or Focus Hover');
    await shown.waitFor(briefly);
  });
  return shown;
}

it('shows a finding, and the release that it holds for', async () => {
  await code.open('cloud.profiles', 16, 15);
  await poll(() => code.release.innerText()).toContain('Salt 3006.9');
  await code.editor.locator('.squiggly-error').first().waitFor({ state: 'attached' });
  await hover('silently drops');
  await code.screenshot('editor', { inReadme: true });
  await code.expectProblem('Provider "aws-dubln" is not defined');
});

it("opens a rule's page, rendered", async () => {
  await code.open('cloud.profiles', 16, 15);
  await (await hover('silently drops')).getByText('cloud/unknown-provider').click();
  await code.webview('h1:text("cloud/unknown-provider")');
  await code.screenshot('rule');
  await code.run('View: Close Editor');
});

it('clears a finding with its quick fix', async () => {
  await code.expectProblem('ssh_usernam"');
  await code.open('cloud.profiles', 22, 5);
  await code.persist(async (briefly) => {
    await code.run('Quick Fix...');
    await page.locator('.action-widget .monaco-list-row.focused', { hasText: 'ssh_username' }).waitFor(briefly);
  });
  await code.screenshot('quick-fix');
  await page.keyboard.press('Enter');
  await poll(() => code.text()).toContain('ssh_username: root');
  await code.expectProblem('ssh_usernam"', false);
});

it('offers to save, then shows the settings of the profile at the cursor', async () => {
  await code.open('cloud.profiles', 22, 5);
  await code.run('salt-lint: Show Effective Settings');
  await page.getByRole('button', { name: 'Save and Continue' }).click();
  await poll(() => code.text()).toMatch(/^Profile "storage"[^]*\n {2}ssh_username +root/);
  await code.screenshot('settings');
  await code.persist(async (briefly) => {
    const link = code.editor.locator('.detected-link, .detected-link-active', { hasText: 'rack.conf:2' });
    await link.click({ modifiers: ['Control'], position: { x: 5, y: 5 }, ...briefly });
  });
  await poll(() => code.text()).toContain('driver: saltify');
  await code.run('View: Close All Editors');
});

it('explains an option, and completes one', async () => {
  await code.open('cloud.profiles', 5, 5);
  await hover('ssh_username');
  await code.screenshot('hover');
  await code.open('cloud.profiles', 13, 17);
  await page.keyboard.type('\nsubn');
  await code.persist(async (briefly) => {
    await page.keyboard.press('Control+Space');
    await page.locator('.suggest-widget .monaco-list-row', { hasText: 'subnetid' }).first().waitFor(briefly);
  });
  await code.screenshot('completion');
  await code.run('File: Revert File');
});

it('goes on from a key to its values', async () => {
  const row = (text) => page.locator('.suggest-widget .monaco-list-row.focused', { hasText: text });
  await code.open('cloud.profiles', 1, 1);
  await page.keyboard.type('\n');
  await page.keyboard.press('ArrowUp');
  await page.keyboard.insertText('new:\n  provi');
  await code.persist(async (briefly) => {
    await page.keyboard.press('Control+Space');
    await row('provider').waitFor(briefly);
  });
  await page.keyboard.press('Tab');
  await row('aws-').waitFor();
  await code.run('File: Revert File');
});

it('colours Jinja within YAML', async () => {
  await code.open('cloud.maps.d/site.map');
  const colourOf = (text) =>
    code.editor
      .locator('.view-line span span', { hasText: text })
      .first()
      .evaluate((span) => span.className);
  const colours = () => Promise.all(['endfor', 'number', 'storage', '192.0.2.10'].map(colourOf));
  await poll(async () => new Set(await colours()).size).toBe(4);
  await code.open('salt/web/workers.sls');
  await poll(() => code.language.innerText()).toContain('Salt');
  await code.screenshot('highlighting');
});

it('indents, and closes a tag, as one types', async () => {
  // The editor does neither on a line that it has not yet coloured, and gives no sign of when it has.
  await code.persist(async (briefly) => {
    await code.open('salt/web/workers.sls', 9, 1);
    try {
      await page.keyboard.type('a:\nb:\n- context:\n- c: |\n {%', { delay: 100 });
      await expect
        .poll(() => code.text(), briefly)
        .toContain('\na:\n  b:\n    - context:\n        - c: |\n             {%%}');
    } finally {
      await code.run('File: Revert File');
    }
  });
});

it('knows a file by its surroundings, and leaves unrelated ones alone', async () => {
  const unrelated = ['nginx/site.conf', 'nginx/hosts.map'];
  // The server answers in order, so by the time that it has claimed the last, it has passed over the others.
  for (const path of [...unrelated, 'cloud']) await code.open(path);
  await poll(() => code.language.innerText()).toContain('Salt');
  await code.release.waitFor();
  for (const path of unrelated) {
    await code.open(path);
    await code.release.waitFor({ state: 'hidden' });
    await poll(() => code.language.innerText()).toMatch(/Properties|Plain Text/);
  }
  await code.expectProblem('**/nginx/*', false);
});

it('shows an upgrade report whose filters work', async () => {
  await code.run('View: Close All Editors');
  await code.open('cloud.profiles');
  await code.run('salt-lint: Show the Upgrade Report');
  await code.quickInput.getByText('moving to from Salt 3006.9').waitFor();
  await code.pick('3008.2');
  const report = await code.webview('.verdict');
  await code.run('View: Toggle Panel Visibility');
  expect(
    await report
      .locator('.bar')
      .first()
      .evaluate((bar) => bar.offsetWidth),
  ).toBeGreaterThan(10);
  await code.screenshot('upgrade', { inReadme: true });
  const shown = () => report.locator('section .finding:not([hidden])').count();
  expect(await shown()).toBeGreaterThan(1);
  await report.getByLabel('Filter').fill('asterisks');
  await poll(shown).toBe(1);
  await page.locator('.tab.active').click({ button: 'middle' });
  await code.run('Problems: Focus on Problems View');
});

it('shows the coverage of the open bootstrap script', async () => {
  await code.open('bootstrap-salt.sh');
  await code.run('salt-lint: Show Bootstrap Coverage');
  const matrix = await code.webview('td:text("ubuntu:24.04")');
  expect(await matrix.locator('h1').innerText()).toBe('bootstrap-salt.sh (version 2023.01.01)');
  await code.screenshot('coverage');
  await page.locator('.tab.active').click({ button: 'middle' });
});

it('says why there is no report', async () => {
  await code.open('salt/top.sls');
  await code.run('salt-lint: Show Effective Settings');
  await code.quickInput.getByText('Effective settings', { exact: true }).waitFor();
  await page.keyboard.type('storag\n');
  await page.locator('.notifications-toasts').getByText('did you mean "storage"?').waitFor();
  await code.run('Notifications: Clear All Notifications');
});

it('checks against the upgrade target and the release that are picked', async () => {
  await code.open('salt/web/init.sls');
  await code.expectProblem('apache_module', false);
  await code.run('salt-lint: Select the Upgrade Target');
  await code.quickInput.getByText('moving to').waitFor();
  await code.pick('3008');
  await poll(() => code.release.innerText()).toContain('Salt 3006.9 → 3008');
  await code.expectProblem('apache_module');

  await code.release.click();
  await code.quickInput.getByText('that you run').waitFor();
  await code.screenshot('picker');
  await code.pick('3007.1');
  await poll(() => code.release.innerText()).toContain('Salt 3007.1 → 3008');
  expect(JSON.parse(saved('.vscode/settings.json'))).toMatchObject({ 'saltLint.saltVersion': '3007.1' });
});

it('has its screenshots in a walkthrough', async () => {
  // A narrow window leaves them out.
  await page.setViewportSize({ width: 1600, height: 1000 });
  await code.run('Welcome: Open Walkthrough...');
  await code.quickInput.getByPlaceholder('walkthrough').waitFor();
  await code.pick('Get started with salt-lint');
  const image = page.getByAltText('A cloud profile with a misspelt provider');
  await image.waitFor();
  await poll(() => image.evaluate((each) => each.naturalWidth)).toBeGreaterThan(0);
  await code.screenshot('walkthrough');
  await code.open('salt/web/init.sls');
});

it('restarts the server', async () => {
  const starts = () => server.logs().split('Started the server').length;
  const before = starts();
  await code.run('salt-lint: Restart the Server');
  await poll(starts).toBe(before + 1);
  await code.expectProblem('apache_module');
});

it('runs a program that the workspace names only once that is trusted', async () => {
  await code.run('View: Close All Editors');
  await code.open('bootstrap-salt.sh');
  await code.expectProblem('Seen by the ShellCheck on PATH');
  expect(existsSync(`${workspace.ownShellCheck}.ran`)).toBe(false);

  await code.run('Workspaces: Manage Workspace Trust');
  await page
    .locator('.workspace-trust-editor .monaco-button', { hasText: /^Trust(?! Parent)/ })
    .first()
    .click();
  await page.locator('.statusbar').getByText('Restricted Mode').waitFor({ state: 'hidden' });
  await code.open('bootstrap-salt.sh');
  await code.expectProblem('Seen by the ShellCheck of the workspace');
});
