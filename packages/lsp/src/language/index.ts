import {
  MessageType,
  ShowMessageNotification,
  type Connection,
  type RenameParams,
  type ServerCapabilities,
} from 'vscode-languageserver';
import type { Documents } from '../documents.ts';
import { complete, TRIGGER_CHARACTERS } from './completion.ts';
import { hover } from './hover.ts';
import { definition, references } from './navigation.ts';
import { prepareRename, rename } from './rename.ts';
import { symbolsOfDocument, symbolsOfWorkspace } from './symbols.ts';

export const LANGUAGE_CAPABILITIES: ServerCapabilities = {
  completionProvider: { triggerCharacters: TRIGGER_CHARACTERS },
  hoverProvider: true,
  definitionProvider: true,
  referencesProvider: true,
  renameProvider: { prepareProvider: true },
  documentSymbolProvider: true,
  workspaceSymbolProvider: true,
};

export function addLanguageFeatures(connection: Connection, documents: Documents): void {
  const answer = <Params, Result>(
    handler: (documents: Documents, params: Params) => Result,
  ): ((params: Params) => Promise<Result | null>) => documents.guard((params: Params) => handler(documents, params));
  const warn = (message: string): void =>
    void connection.sendNotification(ShowMessageNotification.type, { type: MessageType.Warning, message });

  connection.onCompletion(answer(complete));
  connection.onHover(answer(hover));
  connection.onDefinition(answer(definition));
  connection.onReferences(answer(references));
  connection.onPrepareRename(answer(prepareRename));
  connection.onRenameRequest(documents.guard((params: RenameParams) => rename(documents, params, warn)));
  connection.onDocumentSymbol(answer(symbolsOfDocument));
  connection.onWorkspaceSymbol(answer(symbolsOfWorkspace));
}
