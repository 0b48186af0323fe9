import { groupBy, SetupError, type LintRequest } from '@salt-lint/core';
import { prepareRenameAt, renameAt, type Refusal } from '@salt-lint/core/language';
import {
  LSPErrorCodes,
  MessageType,
  ResponseError,
  type PrepareRenameParams,
  type Range,
  type RenameParams,
  type TextDocumentPositionParams,
  type WorkspaceEdit,
} from 'vscode-languageserver';
import { textIn } from '../params.ts';
import type { Services } from '../services.ts';
import { askAt } from './place.ts';

export function prepareRename(services: Services, params: PrepareRenameParams): { range: Range; placeholder: string } {
  const { span, name } = askOrFail(services, params, prepareRenameAt);
  return { range: services.documents.rangeOf(span), placeholder: name };
}

export function rename(services: Services, params: RenameParams): WorkspaceEdit {
  const { documents, messages } = services;
  const newName = textIn(params.newName, 'new name');
  const result = askOrFail(services, params, (request, path, offset) => renameAt(request, path, offset, newName));
  if (result.warning !== undefined) messages.show(MessageType.Warning, result.warning);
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

/** A client takes null for a rename that needed no change, so whatever prevents one must be an error. */
function askOrFail<Answer extends object>(
  { documents, host }: Services,
  params: TextDocumentPositionParams,
  question: (request: LintRequest, path: string, offset: number) => Answer | Refusal,
): Answer {
  let answer: Answer | Refusal;
  try {
    answer = askAt(documents, params, question) ?? { refusal: 'This document is neither open nor a file.' };
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    answer = { refusal: error.message };
  }
  if ('refusal' in answer) throw new ResponseError(LSPErrorCodes.RequestFailed, host.printable(answer.refusal));
  return answer;
}
