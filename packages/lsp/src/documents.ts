import { dirname, type LintRequest, type Span } from '@salt-lint/core';
import { type ClientCapabilities, type Location, type Position, type Range } from 'vscode-languageserver';
import { BYTE_ORDER_MARK, type Files } from './files.ts';
import type { Host } from './host.ts';
import type { Preferences } from './preferences.ts';
import type { Settings } from './settings.ts';
import { fileUriOf, isMadeUp } from './uris.ts';

/** Translates between the editor's documents and core's files. Core's offsets count from after a byte order mark. */
export class Documents {
  /** The client's. They are known from `initialize` on. */
  capabilities: ClientCapabilities = {};

  constructor(
    private readonly host: Host,
    private readonly files: Files,
    private readonly preferences: Preferences,
  ) {}

  /** Absolute, as core spells it. An open document that is not on disk has a made-up one. */
  pathOf(uri: string): string | undefined {
    return this.files.pathOf(uri);
  }

  /** As the client spells it, if the file is open. */
  uriOf(path: string): string {
    return this.files.documentAt(path)?.uri ?? fileUriOf(path);
  }

  /** Null for a file that is not open, as a versioned edit wants it. */
  versionOf(path: string): number | null {
    return this.files.documentAt(path)?.version ?? null;
  }

  settingsAt(path: string): Settings {
    return this.preferences.settingsIn(this.folderOf(path));
  }

  /** For that one file, with unsaved text and the settings. */
  requestFor(uri: string): LintRequest | undefined {
    const path = this.pathOf(uri);
    return path === undefined ? undefined : this.requestAt(path);
  }

  /** One for each workspace folder. */
  folderRequests(): LintRequest[] {
    return this.preferences.folders.map((folder) => this.requestAt(folder));
  }

  /** The text as core has it. */
  sourceOf(uri: string): Span['file'] | undefined {
    const path = this.pathOf(uri);
    return path === undefined ? undefined : this.files.forRequest.workspace?.open(path).source;
  }

  offsetAt(file: Span['file'], { line, character }: Position): number {
    const { start, end } = file.lineRange(line + 1);
    return Math.min(start + Math.max(character - this.markWidth(file, line), 0), end);
  }

  positionAt(file: Span['file'], offset: number): Position {
    const { line } = file.position(offset);
    const { start, end } = file.lineRange(line);
    // The protocol has no position between the two characters of a line break.
    return { line: line - 1, character: Math.min(offset, end) - start + this.markWidth(file, line - 1) };
  }

  rangeOf({ file, start, end }: Span): Range {
    return { start: this.positionAt(file, start), end: this.positionAt(file, end) };
  }

  locationOf(span: Span): Location {
    return { uri: this.uriOf(span.file.path), range: this.rangeOf(span) };
  }

  /** A document that lies nowhere is taken to be meant for the first folder. */
  private folderOf(path: string): string | undefined {
    return isMadeUp(path) ? this.preferences.folders[0] : this.preferences.folderOf(path);
  }

  private requestAt(path: string): LintRequest {
    const { saltVersion, python } = this.settingsAt(path);
    return {
      ...this.files.forRequest,
      rules: this.host.rules,
      cwd: this.preferences.folderOf(path) ?? dirname(path),
      paths: [path],
      configurationPath: this.configurationPathAt(path),
      saltVersion: saltVersion === '' ? undefined : saltVersion,
      python: python === '' ? undefined : python === '2' ? 2 : 3,
    };
  }

  private configurationPathAt(path: string): string | undefined {
    const { configurationFile } = this.settingsAt(path);
    const folder = this.folderOf(path);
    if (configurationFile !== '') {
      return this.preferences.resolve(configurationFile, folder ?? this.preferences.folders[0] ?? dirname(path));
    }
    if (folder === undefined || !isMadeUp(path)) return undefined;
    const ofFolder = this.preferences.resolve('.salt-lint', folder);
    return this.files.forRequest.workspace?.kind(ofFolder) ? ofFolder : undefined;
  }

  /** Most editors hide the mark from the server. Where one does not, it takes a column. */
  private markWidth({ path }: Span['file'], line: number): number {
    return line === 0 && this.files.documentAt(path)?.getText().startsWith(BYTE_ORDER_MARK) ? 1 : 0;
  }
}
