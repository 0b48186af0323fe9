import type { Edit, Span } from '@salt-lint/core';
import type { WorkspaceEdit } from 'vscode-languageserver';
import type { Documents } from '../documents.ts';

/** With the document's version where the client takes one, so that it refuses edits to a text that has moved on. */
export function workspaceEditOf(file: Span['file'], changes: readonly Edit[], documents: Documents): WorkspaceEdit {
  const edits = changes.map(({ start, end, text }) => ({
    range: documents.rangeOf(file.span(start, end)),
    newText: text,
  }));
  const uri = documents.uriOf(file.path);
  return documents.capabilities.workspace?.workspaceEdit?.documentChanges
    ? { documentChanges: [{ textDocument: { uri, version: documents.versionOf(file.path) }, edits }] }
    : { changes: { [uri]: edits } };
}
