import { Session, Workspace, type Request } from '@salt-lint/core';
import type { TextDocument } from 'vscode-languageserver-textdocument';
import { Disk } from './disk.ts';
import type { Host } from './host.ts';
import { localPathOf, madeUpPathOf } from './uris.ts';

export const BYTE_ORDER_MARK = '\uFEFF';

/** How a document is encoded on disk, which the editor's text does not tell. */
interface Encoding {
  readonly hasByteOrderMark: boolean;
  /** For a file that is not UTF-8: what any reading of it has in common. */
  readonly foreignOutline?: string;
}

interface OpenFile {
  readonly document: TextDocument;
  readonly encoding: Encoding;
}

/** What core sees: the disk, with the text of open documents laid over it. */
export class Files {
  private readonly byPath = new Map<string, OpenFile>();
  private readonly pathsByUri = new Map<string, string>();
  private readonly disk: Disk;
  private readonly session: Session;

  constructor(host: Host) {
    this.disk = new Disk(host, () => this.byPath.keys());
    this.session = new Session(this.disk);
  }

  get forRequest(): Pick<Request, 'fileSystem' | 'workspace'> {
    return this.session.files;
  }

  get openUris(): string[] {
    return [...this.pathsByUri.keys()];
  }

  pathOf(uri: string): string | undefined {
    return this.pathsByUri.get(uri) ?? localPathOf(uri);
  }

  documentAt(path: string): TextDocument | undefined {
    return this.byPath.get(path)?.document;
  }

  /** A document was opened or edited. */
  update(document: TextDocument): void {
    const { uri, languageId } = document;
    const path = this.pathOf(uri) ?? madeUpPathOf(uri, languageId);
    this.pathsByUri.set(uri, path);
    this.byPath.set(path, { document, encoding: this.byPath.get(path)?.encoding ?? this.encodingOf(path) });
    this.overlay(path);
  }

  close(uri: string): void {
    const path = this.pathsByUri.get(uri);
    if (path === undefined) return;
    this.pathsByUri.delete(uri);
    this.byPath.delete(path);
    this.overlay(path);
  }

  /** Brings core up to date with the disk, where `matters` says so. False if nothing had changed. */
  followDisk(matters: (path: string) => boolean): boolean {
    const changed = this.disk.takeChanges(matters);
    for (const path of changed) {
      this.session.changedOnDisk(path);
      const document = this.documentAt(path);
      if (!document) continue;
      this.byPath.set(path, { document, encoding: this.encodingOf(path) });
      this.overlay(path);
    }
    return changed.length > 0;
  }

  /** Runs `work` as if a file had this text. */
  supposing<Result>(path: string, text: string, work: () => Result): Result {
    this.session.setText(path, text);
    try {
      return work();
    } finally {
      this.overlay(path);
    }
  }

  private overlay(path: string): void {
    const file = this.byPath.get(path);
    this.session.setText(path, file && textToCheck(file));
  }

  private encodingOf(path: string): Encoding {
    const saved = new Workspace(this.disk).open(path);
    const isForeign = saved.foreignEncoding !== undefined && saved.foreignEncoding.kind !== 'binary';
    return {
      hasByteOrderMark: saved.hasByteOrderMark === true,
      foreignOutline: isForeign ? outlineOf(saved.source.text) : undefined,
    };
  }
}

/** Undefined where core should read the disk: only there can it see that the bytes are not UTF-8. */
function textToCheck({ document, encoding }: OpenFile): string | undefined {
  const text = document.getText();
  if (encoding.foreignOutline !== undefined && encoding.foreignOutline === outlineOf(text)) return undefined;
  // The editor hides the mark, and will write it again.
  return encoding.hasByteOrderMark && !text.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK + text : text;
}

function outlineOf(text: string): string {
  return text.replace(/[^\t\n -~]/g, '').trimEnd();
}
