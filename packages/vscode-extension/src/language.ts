import { Disposable, languages, window, type TextDocument } from 'vscode';
import type { Server } from './server.ts';

/** What the editor makes of `cloud`, `*.conf` and `*.map` by itself. */
const GUESSED_LANGUAGES = ['plaintext', 'properties', 'ini'];
const YAML_KINDS = /^(?:cloud-|(?:master|minion)-config$)/;

/** A name such as `aws.conf` does not tell whose a file is, so the server is asked, which knows its surroundings. */
export function adoptSaltFiles(server: Server): Disposable {
  // Each is adopted once, so that a language which the user then chooses stays.
  const adopted = new WeakSet<TextDocument>();
  const adopt = async (document: TextDocument): Promise<void> => {
    const { uri, languageId } = document;
    if (uri.scheme !== 'file' || !GUESSED_LANGUAGES.includes(languageId) || adopted.has(document)) return;
    const status = await server.status(uri).catch(() => undefined);
    if (!YAML_KINDS.test(status?.kind ?? '') || document.isClosed) return;
    adopted.add(document);
    await languages.setTextDocumentLanguage(document, 'salt');
  };
  const adoptVisible = (): void => {
    for (const { document } of window.visibleTextEditors) void adopt(document);
  };
  return Disposable.from(window.onDidChangeVisibleTextEditors(adoptVisible), server.onDidChangeState(adoptVisible));
}
