import { placeKey } from '@salt-lint/core';
import { documentSymbols, workspaceSymbols, type OutlineSymbol } from '@salt-lint/core/language';
import type {
  DocumentSymbol,
  DocumentSymbolParams,
  SymbolInformation,
  WorkspaceSymbolParams,
} from 'vscode-languageserver';
import type { Documents } from '../documents.ts';
import { textIn, uriIn } from '../params.ts';
import { KINDS } from './kinds.ts';

/** Editors ask again with each letter, and show only the first screenful. */
const MAX_WORKSPACE_SYMBOLS = 500;

export function symbolsOfDocument(
  documents: Documents,
  { textDocument }: DocumentSymbolParams,
): DocumentSymbol[] | SymbolInformation[] {
  const uri = uriIn(textDocument);
  const [request, path] = [documents.requestFor(uri), documents.pathOf(uri)];
  const symbols = request && path !== undefined ? documentSymbols(request, path) : [];
  const nested = ({ name, sort, detail, span, nameSpan, children }: OutlineSymbol): DocumentSymbol => ({
    name,
    kind: KINDS[sort].symbol,
    detail,
    range: documents.rangeOf(span),
    selectionRange: documents.rangeOf(nameSpan),
    children: children.map(nested),
  });
  const flat = ({ name, sort, span, children }: OutlineSymbol, containerName?: string): SymbolInformation[] => [
    { name, kind: KINDS[sort].symbol, location: documents.locationOf(span), containerName },
    ...children.flatMap((child) => flat(child, name)),
  ];
  const isNested = documents.capabilities.textDocument?.documentSymbol?.hierarchicalDocumentSymbolSupport;
  return isNested ? symbols.map(nested) : symbols.flatMap((symbol) => flat(symbol));
}

export function symbolsOfWorkspace(documents: Documents, params: WorkspaceSymbolParams): SymbolInformation[] {
  const query = textIn(params.query, 'query');
  const found = documents
    .folderRequests()
    .flatMap((request) => workspaceSymbols(request, query).slice(0, MAX_WORKSPACE_SYMBOLS));
  // One workspace folder may lie inside another.
  const distinct = new Map(found.map((symbol) => [placeKey(symbol.nameSpan), symbol]));
  return Array.from(distinct.values(), ({ name, sort, detail, nameSpan }) => ({
    name,
    kind: KINDS[sort].symbol,
    location: documents.locationOf(nameSpan),
    containerName: sort === 'state' ? detail : sort,
  }));
}
