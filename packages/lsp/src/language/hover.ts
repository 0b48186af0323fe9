import { hoverAt } from '@salt-lint/core/language';
import { MarkupKind, type Hover, type HoverParams } from 'vscode-languageserver';
import type { Documents } from '../documents.ts';
import { markupOf } from './markup.ts';
import { askAt } from './place.ts';

export function hover(documents: Documents, params: HoverParams): Hover | null {
  const found = askAt(documents, params, hoverAt);
  if (!found) return null;
  const formats = documents.capabilities.textDocument?.hover?.contentFormat;
  return {
    range: documents.rangeOf(found.span),
    contents: markupOf(documents, found.documentation, formats, MarkupKind.Markdown),
  };
}
