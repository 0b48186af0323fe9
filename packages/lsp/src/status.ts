import { fileStatus, knownReleases, SetupError } from '@salt-lint/core';
import { LSPErrorCodes, ResponseError } from 'vscode-languageserver';
import { requireConfiguration } from './diagnostics/setup-problems.ts';
import type { Documents } from './documents.ts';
import { uriIn } from './params.ts';
import { RELEASES_REQUEST, STATUS_REQUEST, type Releases, type Status, type StatusParams } from './requests.ts';
import type { Services } from './services.ts';

export function addStatusRequests({ connection, documents, preferences }: Services): void {
  connection.onRequest(STATUS_REQUEST, async (params?: StatusParams): Promise<Status> => {
    await preferences.ready;
    try {
      return statusOf(uriIn(params), documents);
    } catch (error) {
      throw error instanceof SetupError ? new ResponseError(LSPErrorCodes.RequestFailed, error.message) : error;
    }
  });
  connection.onRequest(RELEASES_REQUEST, (): Releases => {
    const newestFirst = knownReleases().toReversed();
    return {
      lines: [...new Set(newestFirst.map(({ line }) => line))],
      releases: newestFirst.map(({ version }) => version),
    };
  });
}

function statusOf(uri: string, documents: Documents): Status {
  const [path, request] = [documents.pathOf(uri), documents.requestFor(uri)];
  if (path === undefined || !request) return { releases: [], source: 'default' };
  requireConfiguration(request);
  const { releases, configuration, kind } = fileStatus(request, path);
  const source =
    request.saltVersion !== undefined
      ? 'setting'
      : configuration.saltVersion !== undefined
        ? 'configuration'
        : 'default';
  return { releases: [...releases], source, configurationFile: configuration.path, kind };
}
