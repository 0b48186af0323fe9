import { dirname, join, sep } from 'node:path';
import { Uri, window, workspace, type TextEditor } from 'vscode';
import type { Status } from '../../lsp/src/requests.ts';
import type { Server } from './server.ts';
import { readSetting } from './settings.ts';

/** What a report is about. */
export interface Subject {
  readonly folder: Uri;
  /** Set when the active file lies in the folder. */
  readonly editor?: TextEditor;
  readonly status: Status;
}

/** The project of the active file, with its files saved if the user wants. Undefined when they cancel. */
export async function chooseSubject(server: Server): Promise<Subject | undefined> {
  const editor = [window.activeTextEditor, ...window.visibleTextEditors].find(
    (each) => each?.document.uri.scheme === 'file',
  );
  const folder = editor ? folderOf(editor.document.uri) : await askForFolder();
  if (!folder || !(await settleUnsavedFiles(folder))) return undefined;
  const status = await server.status(editor?.document.uri ?? Uri.joinPath(folder, '.salt-lint'));
  return { folder: projectIn(folder, status), editor, status };
}

/** A folder may hold several projects, each with a `.salt-lint` and a release of its own. */
function projectIn(folder: Uri, { configurationFile }: Status): Uri {
  if (configurationFile === undefined || readSetting('configurationFile', folder)) return folder;
  const project = Uri.file(dirname(configurationFile));
  return isBelow(project, folder) ? project : folder;
}

function isBelow(uri: Uri, folder: Uri): boolean {
  return uri.scheme === 'file' && uri.fsPath.startsWith(join(folder.fsPath, sep));
}

function folderOf(uri: Uri): Uri {
  return workspace.getWorkspaceFolder(uri)?.uri ?? Uri.file(dirname(uri.fsPath));
}

async function askForFolder(): Promise<Uri | undefined> {
  const [first, second] = workspace.workspaceFolders ?? [];
  if (!first) throw new Error('open a folder or a Salt file first');
  return second ? (await window.showWorkspaceFolderPick())?.uri : first.uri;
}

/** Reports read the disk, and should not silently describe other text than the user sees. */
async function settleUnsavedFiles(folder: Uri): Promise<boolean> {
  const unsaved = workspace.textDocuments.filter(({ isDirty, uri }) => isDirty && isBelow(uri, folder));
  if (unsaved.length === 0) return true;
  const [save, leave] = ['Save and Continue', 'Continue Without Saving'];
  const detail = `Not saved: ${unsaved.map(({ uri }) => workspace.asRelativePath(uri)).join(', ')}`;
  const answer = await window.showWarningMessage('The report reads saved files.', { modal: true, detail }, save, leave);
  if (answer !== save) return answer === leave;
  const saved = await Promise.all(unsaved.map((document) => document.save()));
  return saved.every(Boolean);
}
