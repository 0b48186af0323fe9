import type { Connection } from 'vscode-languageserver';
import { Cursors } from './cursors.ts';
import { Documents } from './documents.ts';
import { Files } from './files.ts';
import type { Host } from './host.ts';
import { Messages } from './messages.ts';
import { Preferences } from './preferences.ts';

/** What the features of the server share. */
export interface Services {
  readonly connection: Connection;
  readonly host: Host;
  readonly messages: Messages;
  readonly preferences: Preferences;
  readonly files: Files;
  readonly documents: Documents;
  readonly cursors: Cursors;
}

export function createServices(connection: Connection, host: Host): Services {
  const messages = new Messages(connection, host.printable);
  const preferences = new Preferences(connection, host, messages);
  const files = new Files(host);
  const documents = new Documents(host, files, preferences);
  return { connection, host, messages, preferences, files, documents, cursors: new Cursors() };
}
