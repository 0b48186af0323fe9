import { lint, relative, SetupError, type LintRequest } from '@salt-lint/core';
import { DiagnosticSeverity, MessageType, type Diagnostic } from 'vscode-languageserver';
import type { Services } from '../services.ts';
import { SETTINGS_SECTION } from '../settings.ts';
import { madeUpPathOf } from '../uris.ts';
import { SOURCE } from './convert.ts';

/** How a `SetupError` gives the place of a mistake in a configuration file. */
const PLACED = /^(.+?):(\d+):(\d+): (.*)/s;

export function requireConfiguration({ configurationPath, workspace }: LintRequest): void {
  if (configurationPath === undefined || workspace?.kind(configurationPath)) return;
  throw new SetupError(`${SETTINGS_SECTION}.configurationFile names ${configurationPath}, which does not exist`);
}

/** What keeps documents from being checked, such as a broken `.salt-lint`. It is said once, however many it stops. */
export class SetupProblems {
  /** The message that the user was shown, for each document that is stopped. */
  private readonly shown = new Map<string, string>();

  constructor(private readonly services: Services) {}

  /** The mistake is a diagnostic in its file while that is open, and a message otherwise. */
  report(uri: string, request: LintRequest, { message }: SetupError): { diagnostics: Diagnostic[]; isOurs: boolean } {
    const { files, documents, messages, host } = this.services;
    const [, name, line, column, mistake = ''] = PLACED.exec(message) ?? [];
    const home = files.openUris.find((each) => relative(request.cwd, files.pathOf(each) ?? '') === name);
    const file = home === uri ? documents.sourceOf(uri) : undefined;
    if (file) {
      const { start, end } = file.lineRange(Number(line));
      const range = documents.rangeOf(file.span(Math.min(start + Number(column) - 1, end), end));
      const text = `${host.printable(mistake)}\nNo file is checked with this configuration until it is mended.`;
      return {
        diagnostics: [{ range, severity: DiagnosticSeverity.Error, source: SOURCE, message: text }],
        isOurs: true,
      };
    }
    const isOurs = this.shown.has(uri) || this.isOursByDefault(request);
    if (isOurs && home === undefined) {
      if (this.shown.get(uri) !== message) this.clear(uri);
      this.shown.set(uri, message);
      messages.showOnce(MessageType.Error, `files are not checked: ${message}`, message);
    }
    return { diagnostics: [], isOurs };
  }

  clear(uri: string): void {
    const message = this.shown.get(uri);
    this.shown.delete(uri);
    if (message !== undefined && ![...this.shown.values()].includes(message)) this.services.messages.forget(message);
  }

  /** Whether the file would be checked under an empty configuration. If not, its user need not hear of ours. */
  private isOursByDefault(request: LintRequest): boolean {
    const configurationPath = madeUpPathOf('default:.salt-lint', '');
    try {
      return this.services.files.supposing(
        configurationPath,
        '',
        () => lint({ ...request, configurationPath }).filesChecked.length > 0,
      );
    } catch (error) {
      if (error instanceof SetupError) return true;
      throw error;
    }
  }
}
