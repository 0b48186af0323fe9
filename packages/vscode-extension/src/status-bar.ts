import { commands, Disposable, StatusBarAlignment, ThemeColor, window, workspace, type TextDocument } from 'vscode';
import type { Status } from '../../lsp/src/requests.ts';
import { SETTINGS_SECTION } from '../../lsp/src/settings.ts';
import type { Server } from './server.ts';
import { readSetting } from './settings.ts';

interface Display {
  readonly text: string;
  readonly tooltip: string;
  readonly command: string;
  readonly isProblem?: boolean;
}

/** In milliseconds. The client collects changes on disk for a while before it tells the server. */
const DISK_CHANGE_DELAY = 1000;

const STOPPED: Display = {
  text: '$(warning) salt-lint',
  tooltip: 'The server has stopped. Click to restart it.',
  command: 'saltLint.restartServer',
  isProblem: true,
};

/** Shows the release that the active file is checked against, while that file is one of ours. */
export function showStatus(server: Server): Disposable {
  const item = window.createStatusBarItem('release', StatusBarAlignment.Right, 100);
  item.name = 'Salt release';
  let latest = 0;

  const refresh = async (): Promise<void> => {
    const turn = ++latest;
    const document = window.activeTextEditor?.document;
    let status: Status | undefined;
    let display: Display | undefined;
    try {
      if (document?.uri.scheme === 'file') status = await server.status(document.uri);
      if (status?.kind) display = releaseDisplay(status, readSetting('upgradeTarget', document?.uri));
    } catch (error) {
      if (document?.languageId === 'salt') display = server.hasStopped ? STOPPED : failureDisplay(error);
    }
    if (turn !== latest) return;
    void commands.executeCommand('setContext', 'saltLint.kind', status?.kind);
    if (!display) {
      item.hide();
      return;
    }
    item.text = display.text;
    item.tooltip = display.tooltip;
    item.command = display.command;
    item.backgroundColor = display.isProblem ? new ThemeColor('statusBarItem.warningBackground') : undefined;
    item.show();
  };

  const refreshIfActive = (document: TextDocument): unknown =>
    document === window.activeTextEditor?.document && refresh();
  const refreshSoon = (): unknown => setTimeout(() => void refresh(), DISK_CHANGE_DELAY);
  const watcher = workspace.createFileSystemWatcher('**/.salt-lint');

  return Disposable.from(
    item,
    server.onDidChangeState(refresh),
    window.onDidChangeActiveTextEditor(refresh),
    workspace.onDidOpenTextDocument(refreshIfActive),
    workspace.onDidSaveTextDocument(refreshIfActive),
    workspace.onDidChangeConfiguration((change) => change.affectsConfiguration(SETTINGS_SECTION) && refresh()),
    watcher,
    watcher.onDidCreate(refreshSoon),
    watcher.onDidChange(refreshSoon),
    watcher.onDidDelete(refreshSoon),
  );
}

function releaseDisplay({ releases, source, configurationFile = '' }: Status, upgradeTarget: string): Display {
  const reasons = {
    setting: 'as the setting saltLint.saltVersion says',
    configuration: `as ${workspace.asRelativePath(configurationFile)} says`,
    default: 'since no release is named',
  };
  const name = source === 'default' ? 'Salt: any release' : `Salt ${releases.join(', ')}`;
  return {
    text: upgradeTarget ? `${name} → ${upgradeTarget}` : name,
    tooltip: `Checked against Salt ${releases.join(', ')}, ${reasons[source]}. Click to select a release.`,
    command: 'saltLint.pickRelease',
  };
}

function failureDisplay(error: unknown): Display {
  const tooltip = error instanceof Error ? error.message : String(error);
  return { text: '$(warning) Salt', tooltip, command: 'saltLint.pickRelease', isProblem: true };
}
