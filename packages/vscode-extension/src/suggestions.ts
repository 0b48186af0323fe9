import { CompletionItemKind, type CompletionItem } from 'vscode';
import type { Middleware } from 'vscode-languageclient/node';

const NAMES_SOMETHING = /^(?:driver|provider|extends|script|source|template)$/;

/** Opens the next list once an item is taken that leads to one. The protocol has no way to ask for that. */
export const chainSuggestions: Middleware['provideCompletionItem'] = async (
  document,
  position,
  context,
  token,
  next,
) => {
  const found = await next(document, position, context, token);
  for (const item of Array.isArray(found) ? found : (found?.items ?? [])) {
    if (leadsToList(item)) item.command = { command: 'editor.action.triggerSuggest', title: 'Suggest what follows' };
  }
  return found;
};

/** A folder, the module of a requisite, or a key whose value is a name. */
function leadsToList({ label, kind, insertText }: CompletionItem): boolean {
  if (kind === CompletionItemKind.Folder) return true;
  if (typeof insertText !== 'string' || !insertText.endsWith(': ')) return false;
  return kind === CompletionItemKind.Module || NAMES_SOMETHING.test(typeof label === 'string' ? label : label.label);
}
