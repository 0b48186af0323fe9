import type { LintRequest } from '@salt-lint/core';
import type { TextDocumentPositionParams } from 'vscode-languageserver';
import type { Documents } from '../documents.ts';
import { placeIn } from '../params.ts';

/** Puts a question about a position to core. Undefined for a document that is not a file. */
export function askAt<Answer>(
  documents: Documents,
  params: TextDocumentPositionParams,
  question: (request: LintRequest, path: string, offset: number) => Answer,
): Answer | undefined {
  const { uri, position } = placeIn(params);
  const request = documents.requestFor(uri);
  const source = documents.sourceOf(uri);
  return request && source && question(request, source.path, documents.offsetAt(source, position));
}
