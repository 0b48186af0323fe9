import { QuickPickItemKind, window, workspace, type QuickPickItem, type Uri } from 'vscode';
import type { Server } from './server.ts';
import { readSetting, writeSetting } from './settings.ts';

interface Question {
  readonly title: string;
  readonly current?: string;
  /** The choice that stands for no release. */
  readonly none?: QuickPickItem;
}

export async function pickRelease(server: Server): Promise<void> {
  const uri = activeUri();
  const release = await askForRelease(server, {
    title: 'The Salt release that you run',
    current: readSetting('saltVersion', uri),
    none: { label: 'From .salt-lint', detail: 'Where it names no release, every supported line is checked' },
  });
  if (release !== undefined) await writeSetting('saltVersion', release, uri);
}

export async function pickUpgradeTarget(server: Server): Promise<void> {
  const uri = activeUri();
  const release = await askForRelease(server, {
    title: 'The Salt release that you are moving to',
    current: readSetting('upgradeTarget', uri),
    none: { label: 'No upgrade target' },
  });
  if (release !== undefined) await writeSetting('upgradeTarget', release, uri);
}

/** Undefined when the user cancels, and empty for the choice of none. */
export async function askForRelease(server: Server, { title, current, none }: Question): Promise<string | undefined> {
  const { lines, releases } = await server.releases();
  const choice = (value: string, item: QuickPickItem = { label: value }): QuickPickItem & { value: string } => ({
    ...item,
    value,
    description: value === current ? 'selected' : undefined,
  });
  const heading = (label: string): ReturnType<typeof choice> => ({
    label,
    value: '',
    kind: QuickPickItemKind.Separator,
  });
  const picked = await window.showQuickPick(
    [
      ...(none ? [choice('', none)] : []),
      heading('the newest of a line'),
      ...lines.filter((line) => !releases.includes(line)).map((line) => choice(line)),
      heading('releases'),
      ...releases.map((release) => choice(release)),
    ],
    { title, placeHolder: 'Type a release, such as 3006.9' },
  );
  return picked?.value;
}

function activeUri(): Uri | undefined {
  const uri = window.activeTextEditor?.document.uri;
  if (uri?.scheme === 'file') return uri;
  return workspace.workspaceFolders?.length === 1 ? workspace.workspaceFolders[0]?.uri : undefined;
}
