import { completionsAt } from '@salt-lint/core/language';
import { CompletionItemKind, MarkupKind, type CompletionList, type CompletionParams } from 'vscode-languageserver';
import { awaitsValue } from '../cursors.ts';
import type { Documents } from '../documents.ts';
import { placeIn } from '../params.ts';
import { KINDS } from './kinds.ts';
import { markupOf } from './markup.ts';
import { askAt } from './place.ts';

export const TRIGGER_CHARACTERS = ['.', '/', "'", '"', ' '];

export function complete(documents: Documents, params: CompletionParams): CompletionList | null {
  const { uri, position } = placeIn(params);
  const source = params.context?.triggerCharacter === ' ' ? documents.sourceOf(uri) : undefined;
  // Any other space is indentation, or parts the words of a value.
  if (source && !awaitsValue(source.text, documents.offsetAt(source, position))) return null;
  const found = askAt(documents, params, completionsAt);
  if (!found) return null;
  const { completionItem, completionItemKind } = documents.capabilities.textDocument?.completion ?? {};
  const knowsFolders = completionItemKind?.valueSet?.includes(CompletionItemKind.Folder);
  const range = documents.rangeOf(found.span);
  const digits = String(found.items.length).length;
  const items = found.items.map(({ label, sort, text, detail, documentation }, index) => ({
    label,
    kind: sort === 'folder' && knowsFolders ? CompletionItemKind.Folder : KINDS[sort].completion,
    detail,
    documentation: documentation?.length
      ? markupOf(documents, documentation, completionItem?.documentationFormat, MarkupKind.PlainText)
      : undefined,
    sortText: String(index).padStart(digits, '0'),
    textEdit: { range, newText: text },
  }));
  return { isIncomplete: false, items };
}
