import { createHash } from 'node:crypto';
import {
  DocumentDiagnosticReportKind,
  LSPErrorCodes,
  ResponseError,
  type CancellationToken,
  type Diagnostic,
  type DocumentDiagnosticParams,
  type DocumentDiagnosticReport,
  type ServerCapabilities,
} from 'vscode-languageserver';
import { uriIn } from '../params.ts';
import type { Services } from '../services.ts';
import type { Report } from './checker.ts';
import { SOURCE } from './convert.ts';
import type { Listener, Reports } from './reports.ts';

export interface Delivery extends Listener {
  readonly capabilities: ServerCapabilities;
  readonly closed: (uri: string) => void;
}

/** What the client was last given for a document. */
interface Given {
  readonly version: number | undefined;
  readonly id: string;
}

/** A client that cannot be told to pull again would miss ShellCheck and changes on disk, so it gets pushes too. */
export function deliveryFor(services: Services, reports: Reports): Delivery {
  const { textDocument, workspace } = services.documents.capabilities;
  const pulls = Boolean(textDocument?.diagnostic) && workspace?.diagnostics?.refreshSupport === true;
  return pulls ? new Pull(services, reports) : new Push(services);
}

class Push implements Delivery {
  readonly capabilities = {};
  private readonly given = new Map<string, Given>();

  constructor(private readonly services: Services) {}

  checked(uri: string, { diagnostics }: Report): void {
    const [last, now] = [this.given.get(uri), givenFor(this.services, uri, diagnostics)];
    if (last && last.version === now.version && last.id === now.id) return;
    this.given.set(uri, now);
    this.services.messages.send(this.services.connection.sendDiagnostics({ uri, version: now.version, diagnostics }));
  }

  readonly settled = (): void => undefined;

  closed(uri: string): void {
    if (!this.given.delete(uri)) return;
    this.services.messages.send(this.services.connection.sendDiagnostics({ uri, diagnostics: [] }));
  }
}

class Pull implements Delivery {
  readonly capabilities = {
    diagnosticProvider: { identifier: SOURCE, interFileDependencies: true, workspaceDiagnostics: false },
  };
  private readonly given = new Map<string, Given>();
  /** Documents that the client has not edited, and whose diagnostics are no longer those that it has. */
  private readonly outdated = new Set<string>();
  private readonly waiting = new Set<() => void>();

  constructor(
    private readonly services: Services,
    private readonly reports: Reports,
  ) {
    services.connection.languages.diagnostics.on((params, token) => this.answer(params, token));
  }

  checked(uri: string, { diagnostics }: Report): void {
    const [last, now] = [this.given.get(uri), givenFor(this.services, uri, diagnostics)];
    if (last && last.version === now.version && last.id !== now.id) this.outdated.add(uri);
    this.wake();
  }

  settled(): void {
    if (this.outdated.size === 0) return;
    this.outdated.clear();
    this.services.messages.send(this.services.connection.languages.diagnostics.refresh());
  }

  closed(uri: string): void {
    this.given.delete(uri);
    this.outdated.delete(uri);
    this.wake();
  }

  /** Clients ask at every key, so the answer waits for the same pause as a push does. */
  private async answer(params: DocumentDiagnosticParams, token: CancellationToken): Promise<DocumentDiagnosticReport> {
    const uri = uriIn(params.textDocument);
    const wasOpen = this.reports.isOpen(uri);
    if (!wasOpen) await this.services.preferences.ready;
    token.onCancellationRequested(() => {
      this.wake();
    });
    while (this.reports.isWaiting(uri) && !token.isCancellationRequested) {
      await new Promise<void>((resolve) => this.waiting.add(resolve));
    }
    if (token.isCancellationRequested) throw new ResponseError(LSPErrorCodes.RequestCancelled, 'cancelled');
    const { diagnostics } = wasOpen ? this.reports.current(uri) : this.reports.onRequest(uri);
    const now = givenFor(this.services, uri, diagnostics);
    if (now.version !== undefined) this.given.set(uri, now);
    this.outdated.delete(uri);
    return params.previousResultId === now.id
      ? { kind: DocumentDiagnosticReportKind.Unchanged, resultId: now.id }
      : { kind: DocumentDiagnosticReportKind.Full, resultId: now.id, items: diagnostics };
  }

  private wake(): void {
    for (const resolve of this.waiting) resolve();
    this.waiting.clear();
  }
}

function givenFor({ documents }: Services, uri: string, diagnostics: readonly Diagnostic[]): Given {
  const version = documents.versionOf(documents.pathOf(uri) ?? '') ?? undefined;
  return { version, id: createHash('sha256').update(JSON.stringify(diagnostics)).digest('base64url') };
}
