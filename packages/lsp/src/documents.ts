import { dirname, isWithin, Session, SetupError, type LintRequest, type Span } from '@salt-lint/core';
import {
  ResponseError,
  type ClientCapabilities,
  type Connection,
  type Location,
  type Position,
  type Range,
} from 'vscode-languageserver';
import type { TextDocument } from 'vscode-languageserver-textdocument';
import type { Host } from './host.ts';
import { fileUriOf, pathOfFileUri } from './uris.ts';

const BYTE_ORDER_MARK = '\uFEFF';

/** Translates between the editor's documents and core's files. Core's offsets count from after a byte order mark. */
export class Documents {
  /** The client's. They are known from `initialize` on. */
  capabilities: ClientCapabilities = {};
  folders: readonly string[] = [];
  saltVersion?: string;
  private readonly session: Session;
  private readonly open = new Map<string, TextDocument>();

  constructor(
    private readonly connection: Connection,
    private readonly host: Host,
  ) {
    this.session = new Session(host.fileSystem);
  }

  /** Undefined goes back to the disk. */
  setDocument(uri: string, document: TextDocument | undefined): void {
    const path = this.pathOf(uri);
    if (path === undefined) return;
    if (document) this.open.set(path, document);
    else this.open.delete(path);
    this.session.setText(path, document?.getText());
  }

  /** Absolute, as core spells it. */
  pathOf(uri: string): string | undefined {
    return pathOfFileUri(uri);
  }

  /** As the client spells it, if the file is open. */
  uriOf(path: string): string {
    return this.open.get(path)?.uri ?? fileUriOf(path);
  }

  /** Null for a file that is not open, as a versioned edit wants it. */
  versionOf(path: string): number | null {
    return this.open.get(path)?.version ?? null;
  }

  /** For that one file, with unsaved text and the settings. */
  requestFor(uri: string): LintRequest | undefined {
    const path = this.pathOf(uri);
    if (path === undefined) return undefined;
    return this.request(path, this.folders.find((folder) => isWithin(path, folder)) ?? dirname(path));
  }

  /** One for each workspace folder. */
  folderRequests(): LintRequest[] {
    return this.folders.map((folder) => this.request(folder, folder));
  }

  /** The text as core has it. */
  sourceOf(uri: string): Span['file'] | undefined {
    const path = this.pathOf(uri);
    return path === undefined ? undefined : this.session.files.workspace?.open(path).source;
  }

  offsetAt(file: Span['file'], { line, character }: Position): number {
    const { start, end } = file.lineRange(line + 1);
    return Math.min(start + Math.max(character - this.markWidth(file, line), 0), end);
  }

  positionAt(file: Span['file'], offset: number): Position {
    const { line, column } = file.position(offset);
    return { line: line - 1, character: column - 1 + this.markWidth(file, line - 1) };
  }

  rangeOf({ file, start, end }: Span): Range {
    return { start: this.positionAt(file, start), end: this.positionAt(file, end) };
  }

  locationOf(span: Span): Location {
    return { uri: this.uriOf(span.file.path), range: this.rangeOf(span) };
  }

  /**
   * Wraps a request's handler. It waits for the settings, and answers null where the handler throws. A `ResponseError`
   * goes to the client; a `SetupError` is dropped, since the diagnostics show it; anything else is logged.
   */
  guard<Args extends unknown[], Result>(
    handler: (...args: Args) => Result | Promise<Result>,
  ): (...args: Args) => Promise<Result | null> {
    return async (...args) => {
      try {
        return await handler(...args);
      } catch (error) {
        if (error instanceof ResponseError) throw error;
        if (!(error instanceof SetupError)) this.connection.console.error(String(error));
        return null;
      }
    };
  }

  private request(path: string, cwd: string): LintRequest {
    return { ...this.session.files, rules: this.host.rules, cwd, paths: [path], saltVersion: this.saltVersion };
  }

  /** Most editors hide the mark from the server. Where one does not, it takes a column. */
  private markWidth({ path }: Span['file'], line: number): number {
    return line === 0 && this.open.get(path)?.getText().startsWith(BYTE_ORDER_MARK) ? 1 : 0;
  }
}
