import { ConfigurationTarget, workspace, type Uri } from 'vscode';
import { DEFAULT_SETTINGS, SETTINGS_SECTION, type Settings } from '../../lsp/src/settings.ts';

export function readSetting<Name extends keyof Settings>(name: Name, uri: Uri | undefined): Settings[Name] {
  return workspace.getConfiguration(SETTINGS_SECTION, uri).get(name, DEFAULT_SETTINGS[name]);
}

/** Writes to the narrowest place that covers the file, as a release belongs to a tree rather than to a user. */
export async function writeSetting(
  name: 'saltVersion' | 'upgradeTarget',
  value: string,
  uri: Uri | undefined,
): Promise<void> {
  const configuration = workspace.getConfiguration(SETTINGS_SECTION, uri);
  const target = narrowestTarget(uri);
  await configuration.update(name, value || undefined, target);
  // Removing the value may have uncovered one from further out.
  if (readSetting(name, uri) !== value) await configuration.update(name, value, target);
}

function narrowestTarget(uri: Uri | undefined): ConfigurationTarget {
  if (uri && workspace.getWorkspaceFolder(uri)) return ConfigurationTarget.WorkspaceFolder;
  return workspace.workspaceFolders ? ConfigurationTarget.Workspace : ConfigurationTarget.Global;
}
