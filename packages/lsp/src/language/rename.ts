import { groupBy } from '@salt-lint/core';
import { prepareRenameAt, renameAt, type Refusal } from '@salt-lint/core/language';
import {
  LSPErrorCodes,
  ResponseError,
  type PrepareRenameParams,
  type Range,
  type RenameParams,
  type WorkspaceEdit,
} from 'vscode-languageserver';
import type { Documents } from '../documents.ts';
import { askAt } from './place.ts';

export function prepareRename(
  documents: Documents,
  params: PrepareRenameParams,
): { range: Range; placeholder: string } | null {
  const found = askAt(documents, params, prepareRenameAt);
  if (!found) return null;
  if ('refusal' in found) throw errorOf(found);
  return { range: documents.rangeOf(found.span), placeholder: found.name };
}

export function rename(
  documents: Documents,
  params: RenameParams,
  warn: (message: string) => void,
): WorkspaceEdit | null {
  const result = askAt(documents, params, (request, path, offset) => renameAt(request, path, offset, params.newName));
  if (!result) return null;
  if ('refusal' in result) throw errorOf(result);
  if (result.warning !== undefined) warn(result.warning);
  const documentChanges = Array.from(
    groupBy(result.edits, ({ span }) => span.file.path),
    ([path, edits]) => ({
      textDocument: { uri: documents.uriOf(path), version: documents.versionOf(path) },
      edits: edits.map(({ span, text }) => ({ range: documents.rangeOf(span), newText: text })),
    }),
  );
  if (documents.capabilities.workspace?.workspaceEdit?.documentChanges) return { documentChanges };
  return { changes: Object.fromEntries(documentChanges.map(({ textDocument, edits }) => [textDocument.uri, edits])) };
}

function errorOf({ refusal }: Refusal): ResponseError {
  return new ResponseError(LSPErrorCodes.RequestFailed, refusal);
}
