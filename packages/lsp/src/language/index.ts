import type { ClientCapabilities, PrepareRenameParams, RenameParams, ServerCapabilities } from 'vscode-languageserver';
import type { Documents } from '../documents.ts';
import { guard } from '../guard.ts';
import type { Services } from '../services.ts';
import { complete, TRIGGER_CHARACTERS } from './completion.ts';
import { hover } from './hover.ts';
import { definition, references } from './navigation.ts';
import { prepareRename, rename } from './rename.ts';
import { symbolsOfDocument, symbolsOfWorkspace } from './symbols.ts';

export function languageCapabilities({ textDocument }: ClientCapabilities): ServerCapabilities {
  return {
    completionProvider: { triggerCharacters: TRIGGER_CHARACTERS },
    hoverProvider: true,
    definitionProvider: true,
    referencesProvider: true,
    // The protocol allows the options only towards a client that can prepare.
    renameProvider: textDocument?.rename?.prepareSupport ? { prepareProvider: true } : true,
    documentSymbolProvider: true,
    workspaceSymbolProvider: true,
  };
}

export function addLanguageFeatures(services: Services): void {
  const { connection, documents } = services;
  const answer = <Params, Result>(
    handler: (documents: Documents, params: Params) => Result,
  ): ReturnType<typeof guard<Params, Result>> => guard(services, (params: Params) => handler(documents, params));

  connection.onCompletion(answer(complete));
  connection.onHover(answer(hover));
  connection.onDefinition(answer(definition));
  connection.onReferences(answer(references));
  connection.onPrepareRename(guard(services, (params: PrepareRenameParams) => prepareRename(services, params)));
  connection.onRenameRequest(guard(services, (params: RenameParams) => rename(services, params)));
  connection.onDocumentSymbol(answer(symbolsOfDocument));
  connection.onWorkspaceSymbol(answer(symbolsOfWorkspace));
}
