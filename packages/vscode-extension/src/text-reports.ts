import { resolve } from 'node:path';
import { commands, Disposable, DocumentLink, EventEmitter, languages, Range, Uri, window, workspace } from 'vscode';
import { placesIn } from './places.ts';

const SCHEME = 'salt-lint';

interface Report {
  readonly text: string;
  readonly links?: DocumentLink[];
}

/** Reports as read-only documents. Making one again refreshes its tab. */
export class TextReports {
  private readonly reports = new Map<string, Report>();
  private readonly changes = new EventEmitter<Uri>();
  private readonly providers = Disposable.from(
    workspace.registerTextDocumentContentProvider(SCHEME, {
      onDidChange: this.changes.event,
      provideTextDocumentContent: ({ path }) => this.reports.get(path)?.text ?? 'Run the command again to see this.',
    }),
    languages.registerDocumentLinkProvider(
      { scheme: SCHEME },
      { provideDocumentLinks: ({ uri }) => this.reports.get(uri.path)?.links },
    ),
  );

  async showMarkdown(title: string, text: string): Promise<void> {
    await commands.executeCommand('markdown.showPreview', this.store(`${title}.md`, { text }));
  }

  /** The output of `salt-lint show`, in which each place leads to its line. */
  async showSettings(title: string, text: string, folder: Uri): Promise<void> {
    const links = placesIn(text).map(
      ({ row, start, end, file, line }) =>
        new DocumentLink(
          new Range(row, start, row, end),
          Uri.file(resolve(folder.fsPath, file)).with({ fragment: `L${line}` }),
        ),
    );
    await window.showTextDocument(this.store(title, { text, links }));
  }

  dispose(): void {
    this.providers.dispose();
  }

  private store(name: string, report: Report): Uri {
    const uri = Uri.from({ scheme: SCHEME, path: `/${name.replaceAll('/', ' ')}` });
    this.reports.set(uri.path, report);
    this.changes.fire(uri);
    return uri;
  }
}
