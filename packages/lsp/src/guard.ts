import { SetupError } from '@salt-lint/core';
import { ErrorCodes, LSPErrorCodes, ResponseError, type CancellationToken } from 'vscode-languageserver';
import { invalidParams } from './params.ts';
import type { Services } from './services.ts';

/**
 * Wraps a request's handler: it waits for the settings, and gives each failure the protocol's code. A `SetupError` is
 * answered with null, since checking the document reports it.
 */
export function guard<Params, Result>(
  { preferences, messages }: Services,
  handler: (params: Params) => Result | Promise<Result>,
): (params: Params, token?: CancellationToken) => Promise<Result | null> {
  return async (params, token) => {
    // To the handler of a request that has no parameters, the library gives the token in their place.
    if (!params || !token) throw invalidParams('the request has no parameters');
    await preferences.ready;
    if (token.isCancellationRequested) throw new ResponseError(LSPErrorCodes.RequestCancelled, 'cancelled');
    try {
      return await handler(params);
    } catch (error) {
      if (error instanceof ResponseError) throw error;
      if (error instanceof SetupError) return null;
      messages.logBug(error);
      throw new ResponseError(ErrorCodes.InternalError, "this is a bug in salt-lint; the server's log has the details");
    }
  };
}
