import { ErrorCodes, Position, ResponseError, type TextDocumentPositionParams } from 'vscode-languageserver';

// The library passes on whatever the client sent, so a request's parameters may not be what their type says.

export function invalidParams(message: string): ResponseError {
  return new ResponseError(ErrorCodes.InvalidParams, message);
}

export function uriIn(identifier: { readonly uri?: unknown } | undefined): string {
  if (typeof identifier?.uri === 'string') return identifier.uri;
  throw invalidParams('the request names no document');
}

export function placeIn(params: Partial<TextDocumentPositionParams>): { uri: string; position: Position } {
  const { textDocument, position } = params;
  if (!Position.is(position)) throw invalidParams('the request has no position');
  return { uri: uriIn(textDocument), position };
}

export function textIn(value: unknown, name: string): string {
  if (typeof value === 'string') return value;
  throw invalidParams(`the request has no ${name}`);
}
