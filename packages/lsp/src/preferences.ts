import { posix } from 'node:path';
import { isWithin } from '@salt-lint/core';
import { MessageType, type Connection, type InitializeParams, type WorkspaceFolder } from 'vscode-languageserver';
import type { Host } from './host.ts';
import type { Messages } from './messages.ts';
import { readSettings } from './read-settings.ts';
import { DEFAULT_SETTINGS, SETTINGS_SECTION, type InitializationOptions, type Settings } from './settings.ts';
import { fileUriOf, localPathOf } from './uris.ts';

const DEFAULT_DEBOUNCE = 150;

/** The workspace folders, and the settings that hold in each. */
export class Preferences {
  isTrusted = true;
  debounce = DEFAULT_DEBOUNCE;
  /** Settles once the client has answered the last question about settings. */
  ready: Promise<void> = Promise.resolve();
  /** The client's URI of each folder, by its path. */
  private readonly folderUris = new Map<string, string>();
  private canAsk = false;
  private initial: unknown;
  private announced: unknown;
  /** Files outside every folder are under the key undefined. */
  private byFolder = new Map<string | undefined, Settings>();
  private mistakes: ReadonlySet<string> = new Set();

  constructor(
    private readonly connection: Connection,
    private readonly host: Host,
    private readonly messages: Messages,
  ) {}

  initialize(params: InitializeParams): void {
    const { trusted = true, debounce } = (params.initializationOptions ?? {}) as InitializationOptions;
    // Anything but a plain yes is a no.
    this.isTrusted = (trusted as unknown) === true;
    if (typeof debounce === 'number' && debounce >= 0) this.debounce = debounce;
    this.initial = params.initializationOptions;
    this.canAsk = params.capabilities.workspace?.configuration === true;
    const { rootUri, rootPath } = params as { rootUri?: string | null; rootPath?: string | null };
    const root = rootUri ?? (rootPath && fileUriOf(rootPath));
    this.changeFolders(params.workspaceFolders ?? (root ? [{ uri: root }] : []), []);
    this.settle([]);
  }

  get folders(): string[] {
    return [...this.folderUris.keys()];
  }

  changeFolders(added: readonly Pick<WorkspaceFolder, 'uri'>[], removed: readonly WorkspaceFolder[]): void {
    for (const { uri } of removed) this.folderUris.delete(localPathOf(uri) ?? '');
    for (const { uri } of added) {
      const path = localPathOf(uri);
      if (path !== undefined) this.folderUris.set(path, uri);
    }
  }

  /** The innermost one that holds the path. */
  folderOf(path: string): string | undefined {
    return this.folders.filter((folder) => isWithin(path, folder)).sort((a, b) => b.length - a.length)[0];
  }

  settingsIn(folder: string | undefined): Settings {
    return this.byFolder.get(folder) ?? this.byFolder.get(undefined) ?? DEFAULT_SETTINGS;
  }

  /** Makes a path from a setting absolute. */
  resolve(written: string, folder: string): string {
    const path = written.replaceAll('\\', '/').replace(/^~(?=\/)/, () => this.host.home);
    const isAbsolute = /^(?:[a-z]:)?\//i.test(path);
    return posix.join(isAbsolute ? '' : folder, path).replace(/^[a-z]:/, (drive) => drive.toUpperCase());
  }

  /** Reads the settings again. A client that cannot be asked sends them along as `announced`. */
  reload(announced?: unknown): void {
    // Some clients announce the settings of all their servers, and another's section may be named `python`.
    const ours = Object.entries(announced ?? {}).filter(([name]) => name.split('.')[0] === SETTINGS_SECTION);
    if (announced) this.announced = Object.fromEntries(ours);
    this.ready = this.ready
      .then(async () => {
        this.settle(await this.ask());
      })
      .catch((error: unknown) => {
        this.messages.showBug(error);
      });
  }

  private async ask(): Promise<[string | undefined, unknown][]> {
    if (!this.canAsk) return [];
    const scopes = [[undefined, undefined], ...this.folderUris];
    const items = scopes.map(([, scopeUri]) => ({ scopeUri, section: SETTINGS_SECTION }));
    try {
      const answers: unknown[] = await this.connection.workspace.getConfiguration(items);
      return scopes.map(([folder], index) => [folder, answers[index]]);
    } catch (error) {
      this.messages.logOnce(`the client did not give its settings: ${String(error)}`);
      return [];
    }
  }

  private settle(answers: readonly (readonly [string | undefined, unknown])[]): void {
    const mistakes = new Set<string>();
    const overlay = (beneath: Settings, given: unknown): Settings => {
      const reading = readSettings(given, this.host.fileSystem);
      for (const mistake of reading.mistakes) mistakes.add(mistake);
      return { ...beneath, ...reading.settings };
    };
    const common = [this.host.settings, this.initial, this.announced].reduce(overlay, DEFAULT_SETTINGS);
    this.byFolder = new Map([[undefined, common]]);
    for (const [folder, answer] of answers) this.byFolder.set(folder, overlay(common, answer));
    for (const earlier of this.mistakes) if (!mistakes.has(earlier)) this.messages.forget(earlier);
    for (const mistake of mistakes) this.messages.showOnce(MessageType.Warning, mistake);
    this.mistakes = mistakes;
  }
}
