import { EventEmitter, workspace, type LogOutputChannel, type Uri } from 'vscode';
import { LanguageClient, State, TransportKind } from 'vscode-languageclient/node';
import { RELEASES_REQUEST, STATUS_REQUEST, type Releases, type Status } from '../../lsp/src/requests.ts';
import { SETTINGS_SECTION, type InitializationOptions } from '../../lsp/src/settings.ts';
import { chainSuggestions } from './suggestions.ts';

/** What may be ours. The server decides, and ignores the rest. Other extensions may claim `.sls` and Jinja files. */
const DOCUMENTS = [
  ...['salt', 'yaml', 'shellscript', 'python'].map((language) => ({ scheme: 'file', language })),
  ...['**/*.{sls,jinja,jinja2,j2}', '**/.salt-lint', '**/{files,templates}/**'].map((pattern) => ({
    scheme: 'file',
    pattern,
  })),
];

/** The bundled language server, run by the editor's own Node. */
export class Server {
  private readonly stateChanges = new EventEmitter<void>();
  readonly onDidChangeState = this.stateChanges.event;
  private client: LanguageClient | undefined;
  private lastStart: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly program: string,
    private readonly log: LogOutputChannel,
  ) {}

  get hasStopped(): boolean {
    return this.client !== undefined && ![State.Starting, State.Running].includes(this.client.state);
  }

  /** Also starts it for the first time. A new client forgets how often the last one crashed. */
  restart(): Promise<void> {
    const started = this.stop().then(async () => {
      this.client = this.createClient();
      this.client.onDidChangeState(() => {
        this.stateChanges.fire();
      });
      await this.client.start();
      this.log.info(`Started the server, in a workspace that is ${workspace.isTrusted ? '' : 'not '}trusted`);
    });
    this.lastStart = started.catch(() => undefined);
    return started;
  }

  async stop(): Promise<void> {
    await this.lastStart;
    const { client } = this;
    this.client = undefined;
    // A server that does not answer is ended all the same.
    await client?.dispose().catch((error: unknown) => {
      this.log.warn(String(error));
    });
  }

  async status(uri: Uri): Promise<Status> {
    const client = await this.runningClient();
    return client.sendRequest(STATUS_REQUEST, { uri: client.code2ProtocolConverter.asUri(uri) });
  }

  async releases(): Promise<Releases> {
    return (await this.runningClient()).sendRequest(RELEASES_REQUEST);
  }

  private async runningClient(): Promise<LanguageClient> {
    await this.lastStart;
    if (this.client && !this.hasStopped) return this.client;
    throw new Error('the server is not running; see its output, and run "Restart the Server"');
  }

  private createClient(): LanguageClient {
    const initializationOptions: InitializationOptions = { trusted: workspace.isTrusted };
    return new LanguageClient(
      SETTINGS_SECTION,
      'salt-lint',
      { module: this.program, args: ['lsp'], transport: TransportKind.ipc },
      {
        documentSelector: DOCUMENTS,
        initializationOptions,
        outputChannel: this.log,
        middleware: { provideCompletionItem: chainSuggestions },
      },
    );
  }
}
