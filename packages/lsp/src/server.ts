import { knownReleases, lint } from '@salt-lint/core';
import { DiagnosticSeverity, TextDocuments, TextDocumentSyncKind, type Connection } from 'vscode-languageserver';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { Documents } from './documents.ts';
import type { Host } from './host.ts';
import { addLanguageFeatures, LANGUAGE_CAPABILITIES } from './language/index.ts';
import { RELEASES_REQUEST, type Releases } from './requests.ts';
import type { Settings } from './settings.ts';
import { pathOfFileUri } from './uris.ts';

const SEVERITIES = {
  error: DiagnosticSeverity.Error,
  warning: DiagnosticSeverity.Warning,
  info: DiagnosticSeverity.Information,
};

export function serve(connection: Connection, host: Host): void {
  const documents = new Documents(connection, host);
  const texts = new TextDocuments(TextDocument);
  const publish = documents.guard(({ uri, version }: TextDocument) => {
    const request = documents.requestFor(uri);
    if (!request) return;
    const diagnostics = lint(request).findings.map(({ rule, severity, span, message }) => ({
      range: documents.rangeOf(span),
      severity: SEVERITIES[severity],
      code: rule,
      source: 'salt-lint',
      message,
    }));
    void connection.sendDiagnostics({ uri, version, diagnostics });
  });

  connection.onInitialize(({ capabilities, workspaceFolders, initializationOptions }) => {
    documents.capabilities = capabilities;
    documents.folders = (workspaceFolders ?? []).flatMap(({ uri }) => pathOfFileUri(uri) ?? []);
    documents.saltVersion = (initializationOptions as Partial<Settings> | undefined)?.saltVersion;
    return {
      serverInfo: { name: 'salt-lint', version: host.version },
      capabilities: { ...LANGUAGE_CAPABILITIES, textDocumentSync: TextDocumentSyncKind.Incremental },
    };
  });
  texts.onDidChangeContent(({ document }) => {
    documents.setDocument(document.uri, document);
    for (const each of texts.all()) void publish(each);
  });
  texts.onDidClose(({ document: { uri } }) => {
    documents.setDocument(uri, undefined);
    void connection.sendDiagnostics({ uri, diagnostics: [] });
  });
  connection.onRequest(RELEASES_REQUEST, (): Releases => {
    const newestFirst = knownReleases().toReversed();
    return { lines: [...new Set(newestFirst.map(({ line }) => line))], releases: newestFirst.map((r) => r.version) };
  });
  addLanguageFeatures(connection, documents);
  texts.listen(connection);
  connection.listen();
}
