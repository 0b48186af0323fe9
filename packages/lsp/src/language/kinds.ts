import type { Sort } from '@salt-lint/core/language';
import { CompletionItemKind, SymbolKind } from 'vscode-languageserver';

/** These are all from the protocol's first version, so that every client knows them. */
export const KINDS: Readonly<Record<Sort, { completion: CompletionItemKind; symbol: SymbolKind }>> = {
  option: { completion: CompletionItemKind.Property, symbol: SymbolKind.Property },
  value: { completion: CompletionItemKind.Value, symbol: SymbolKind.Constant },
  driver: { completion: CompletionItemKind.Module, symbol: SymbolKind.Module },
  provider: { completion: CompletionItemKind.Interface, symbol: SymbolKind.Interface },
  profile: { completion: CompletionItemKind.Class, symbol: SymbolKind.Class },
  vm: { completion: CompletionItemKind.Variable, symbol: SymbolKind.Variable },
  module: { completion: CompletionItemKind.Module, symbol: SymbolKind.Namespace },
  function: { completion: CompletionItemKind.Function, symbol: SymbolKind.Method },
  argument: { completion: CompletionItemKind.Field, symbol: SymbolKind.Field },
  requisite: { completion: CompletionItemKind.Keyword, symbol: SymbolKind.Field },
  state: { completion: CompletionItemKind.Reference, symbol: SymbolKind.Class },
  sls: { completion: CompletionItemKind.File, symbol: SymbolKind.File },
  file: { completion: CompletionItemKind.File, symbol: SymbolKind.File },
  folder: { completion: CompletionItemKind.Module, symbol: SymbolKind.Package },
  macro: { completion: CompletionItemKind.Function, symbol: SymbolKind.Function },
  variable: { completion: CompletionItemKind.Variable, symbol: SymbolKind.Variable },
};
