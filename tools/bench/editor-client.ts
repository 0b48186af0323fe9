import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import {
  createMessageConnection,
  type MessageConnection,
  type PublishDiagnosticsParams,
  type ShowMessageParams,
} from 'vscode-languageserver/node';
import { BUNDLE, ENVIRONMENT } from './measure.ts';

const PATIENCE_SECONDS = 60;
/** V8 goes on compiling for thousands of edits, so its code is left out. */
const HEAP_HOOK = `process.on('message', () => {
  gc();
  gc();
  const code = require('v8').getHeapCodeStatistics();
  process.send(process.memoryUsage().heapUsed - code.code_and_metadata_size - code.bytecode_and_metadata_size);
});`;

/** The built server over stdio, with no debouncing. */
export class EditorClient {
  private readonly server: ChildProcess;
  private readonly connection: MessageConnection;
  private readonly versions = new Map<string, number>();
  private readonly published = new Map<string, PublishDiagnosticsParams>();
  private onPublish?: () => void;

  constructor(
    private readonly root: string,
    scratch: string,
  ) {
    const hook = join(scratch, 'heap.cjs');
    writeFileSync(hook, HEAP_HOOK);
    this.server = spawn(process.execPath, ['--expose-gc', '--require', hook, BUNDLE, 'lsp'], {
      env: ENVIRONMENT,
      stdio: ['pipe', 'pipe', 'inherit', 'ipc'],
    });
    if (!this.server.stdout || !this.server.stdin) throw new Error('the server has no pipes');
    this.connection = createMessageConnection(this.server.stdout, this.server.stdin);
    this.connection.onNotification('textDocument/publishDiagnostics', (params: PublishDiagnosticsParams) => {
      this.published.set(params.uri, params);
      this.onPublish?.();
    });
    this.connection.onNotification('window/showMessage', ({ message }: ShowMessageParams) => {
      console.error(message);
    });
    this.connection.listen();
  }

  async initialize(): Promise<void> {
    await this.connection.sendRequest('initialize', {
      processId: process.pid,
      rootUri: this.uriOf('.'),
      capabilities: {},
      initializationOptions: { debounce: 0 },
    });
    await this.connection.sendNotification('initialized', {});
  }

  /** Opens the document if it is not yet open. */
  async write(path: string, text: string): Promise<void> {
    const [uri, version] = [this.uriOf(path), (this.versions.get(path) ?? 0) + 1];
    this.versions.set(path, version);
    await (version === 1
      ? this.connection.sendNotification('textDocument/didOpen', {
          textDocument: { uri, version, languageId: 'salt', text },
        })
      : this.connection.sendNotification('textDocument/didChange', {
          textDocument: { uri, version },
          contentChanges: [{ text }],
        }));
  }

  /** Undefined until the diagnostics of the document's present version have come. */
  rulesIn(path: string): string[] | undefined {
    const last = this.published.get(this.uriOf(path));
    return last && last.version === this.versions.get(path)
      ? last.diagnostics.map(({ code }) => String(code))
      : undefined;
  }

  until(what: string, holds: () => boolean): Promise<void> {
    return new Promise((resolve, reject) => {
      const timer = setTimeout(reject, PATIENCE_SECONDS * 1000, new Error(`no ${what} in ${PATIENCE_SECONDS} s`));
      this.onPublish = () => {
        if (!holds()) return;
        clearTimeout(timer);
        resolve();
      };
      this.onPublish();
    });
  }

  /** After garbage collection. */
  async heapMegabytes(): Promise<number> {
    this.server.send('measure');
    const [bytes] = (await once(this.server, 'message')) as [number];
    return bytes / 2 ** 20;
  }

  stop(): void {
    this.connection.dispose();
    this.server.kill();
  }

  private uriOf(path: string): string {
    return pathToFileURL(join(this.root, path)).href;
  }
}
