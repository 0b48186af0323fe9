import { completionsAt } from '@salt-lint/core/language';
import { CompletionItemKind, type CompletionList, type CompletionParams } from 'vscode-languageserver';
import type { Documents } from '../documents.ts';
import { KINDS } from './kinds.ts';
import { markupOf } from './markup.ts';
import { askAt } from './place.ts';

export const TRIGGER_CHARACTERS = ['.', '/', "'", '"', ' '];

export function complete(documents: Documents, params: CompletionParams): CompletionList | null {
  if (params.context?.triggerCharacter === ' ' && !followsDashOrColon(documents, params)) return null;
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
      ? markupOf(documents, documentation, completionItem?.documentationFormat)
      : undefined,
    sortText: String(index).padStart(digits, '0'),
    textEdit: { range, newText: text },
  }));
  return { isIncomplete: false, items };
}

/** Any other space is indentation, or parts the words of a value. */
function followsDashOrColon(documents: Documents, { textDocument, position }: CompletionParams): boolean {
  const source = documents.sourceOf(textDocument.uri);
  if (!source) return false;
  const offset = documents.offsetAt(source, position);
  return /(?:\s-|:) $/.test(source.text.slice(Math.max(0, offset - 3), offset));
}
