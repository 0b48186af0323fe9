import { relative } from 'node:path';
import { ViewColumn, window } from 'vscode';
import type { CommandLine } from './command-line.ts';
import { machineAtCursor } from './machine-at-cursor.ts';
import { askForRelease } from './pickers.ts';
import { coverageArguments, showArguments, upgradeArguments } from './report-arguments.ts';
import type { Server } from './server.ts';
import { readSetting } from './settings.ts';
import { chooseSubject } from './subject.ts';
import type { TextReports } from './text-reports.ts';
import { forWebview } from './webview-page.ts';

interface Tools {
  readonly server: Server;
  readonly commandLine: CommandLine;
  readonly textReports: TextReports;
}

export async function showUpgradeReport({ server, commandLine }: Tools): Promise<void> {
  const subject = await chooseSubject(server);
  if (!subject) return;
  const { folder, status } = subject;
  const named = status.source === 'default' ? undefined : status.releases[0];
  const from = named ?? (await askForRelease(server, { title: 'The Salt release that you run' }));
  if (!from) return;
  const to =
    readSetting('upgradeTarget', folder) ||
    (await askForRelease(server, { title: `The release that you are moving to from Salt ${from}` }));
  if (!to) return;

  const title = `Salt ${from} to ${to}`;
  const args = upgradeArguments(from, to);
  const page = await commandLine.run({ title: `Checking the move from ${title}`, subject, args });
  if (page === undefined) return;
  const panel = window.createWebviewPanel('saltLint.upgrade', title, ViewColumn.Active, {
    enableScripts: true,
    enableFindWidget: true,
    localResourceRoots: [],
    // The filters would be reset whenever the user looks at a file.
    retainContextWhenHidden: true,
  });
  panel.webview.html = forWebview(page);
}

/** Of the active file if that is a bootstrap script, or else of the one that the release bundles. */
export async function showCoverage({ server, commandLine, textReports }: Tools): Promise<void> {
  const subject = await chooseSubject(server);
  if (!subject) return;
  const { folder, editor, status } = subject;
  const script =
    editor && status.kind === 'bootstrap-script' ? [relative(folder.fsPath, editor.document.fileName)] : [];
  const args = coverageArguments(status, script);
  const matrix = await commandLine.run({ title: 'Following the bootstrap script on each platform', subject, args });
  if (matrix !== undefined) await textReports.showMarkdown('Bootstrap coverage', matrix);
}

export async function showEffectiveSettings({ server, commandLine, textReports }: Tools): Promise<void> {
  const subject = await chooseSubject(server);
  if (!subject) return;
  const name =
    (await machineAtCursor(subject)) ??
    (await window.showInputBox({
      title: 'Effective settings',
      prompt: 'The name of a profile, or of a host in a map',
    }));
  if (!name) return;
  const args = showArguments(subject.status, name);
  const table = await commandLine.run({ title: 'Merging the settings', subject, args });
  if (table !== undefined) await textReports.showSettings(`Settings of ${name}`, table, subject.folder);
}
