import {
  DidChangeConfigurationNotification,
  TextDocuments,
  TextDocumentSyncKind,
  type Connection,
} from 'vscode-languageserver';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { actionCapabilities, addCodeActions } from './actions/index.ts';
import { deliveryFor, type Delivery } from './diagnostics/delivery.ts';
import { Reports } from './diagnostics/reports.ts';
import type { Host } from './host.ts';
import { addLanguageFeatures, languageCapabilities } from './language/index.ts';
import { createServices, type Services } from './services.ts';
import { SETTINGS_SECTION } from './settings.ts';
import { addStatusRequests } from './status.ts';
import { Watcher } from './watcher.ts';

/** Starts answering. What it returns stops the work in the background. */
export function serve(connection: Connection, host: Host): () => void {
  const services = createServices(connection, host);
  const { documents, files, messages, preferences } = services;
  const reports = new Reports(services);
  const watcher = new Watcher(connection, messages, {
    lookAt(matters) {
      if (files.followDisk(matters)) reports.diskChanged();
    },
    isInFolder: (path) => preferences.folderOf(path) !== undefined,
    hasOpenDocuments: () => files.openUris.length > 0,
  });
  const stop = (): void => {
    reports.stop();
    watcher.stop();
  };

  connection.onInitialize((params) => {
    documents.capabilities = params.capabilities;
    preferences.initialize(params);
    const delivery = (reports.listener = deliveryFor(services, reports));
    followDocuments(services, reports, delivery, watcher);
    return {
      serverInfo: { name: 'salt-lint', version: host.version },
      capabilities: {
        ...languageCapabilities(params.capabilities),
        ...actionCapabilities(params.capabilities),
        ...delivery.capabilities,
        textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Incremental, save: { includeText: false } },
        workspace: { workspaceFolders: { supported: true, changeNotifications: true } },
      },
    };
  });
  connection.onInitialized(() => {
    followSettings(services, reports);
    watcher.start(documents.capabilities);
  });
  connection.onShutdown(stop);
  addCodeActions(services, reports);
  addStatusRequests(services);
  addLanguageFeatures(services);
  connection.listen();
  return stop;
}

function followDocuments(
  { connection, cursors, files }: Services,
  reports: Reports,
  delivery: Delivery,
  watcher: Watcher,
): void {
  const texts = new TextDocuments<TextDocument>({
    create: TextDocument.create,
    update(document, changes, version) {
      cursors.edited(document.uri, changes);
      return TextDocument.update(document, changes, version);
    },
  });
  texts.onDidOpen(() => {
    watcher.lookAtEverything();
  });
  texts.onDidChangeContent(({ document }) => {
    files.update(document);
    reports.edited(document.uri);
  });
  texts.onDidSave(({ document }) => {
    watcher.lookAtEverything();
    cursors.forget(document.uri);
    reports.saved(document.uri);
  });
  texts.onDidClose(({ document: { uri } }) => {
    files.close(uri);
    cursors.forget(uri);
    reports.closed(uri);
    delivery.closed(uri);
  });
  texts.listen(connection);
}

function followSettings({ connection, documents, messages, preferences }: Services, reports: Reports): void {
  const { workspace } = documents.capabilities;
  const reload = (announced?: unknown): void => {
    preferences.reload(announced);
    reports.settingsChanged();
  };
  connection.onDidChangeConfiguration(({ settings }) => {
    reload(settings);
  });
  if (workspace?.didChangeConfiguration?.dynamicRegistration) {
    messages.send(connection.client.register(DidChangeConfigurationNotification.type, { section: SETTINGS_SECTION }));
  }
  if (workspace?.workspaceFolders) {
    connection.workspace.onDidChangeWorkspaceFolders(({ added, removed }) => {
      preferences.changeFolders(added, removed);
      reload();
    });
  }
  reload();
}
