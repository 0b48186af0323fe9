import { commands, type DocumentSymbol } from 'vscode';
import type { Subject } from './subject.ts';

/** How deep in a file's outline the names lie that `show` takes: a map has its hosts under their profiles. */
const DEPTHS: Readonly<Record<string, number>> = { 'cloud-profiles': 1, 'cloud-map': 2 };

/** The name of the profile or the mapped host that the cursor is in. */
export async function machineAtCursor({ editor, status }: Subject): Promise<string | undefined> {
  const depth = DEPTHS[status.kind ?? ''];
  if (!editor || depth === undefined) return undefined;
  const { line } = editor.selection.active;
  const nameIn = (symbols: readonly DocumentSymbol[], levels: number): string | undefined => {
    // A name that Jinja makes stands for several hosts, so their profile is shown.
    const symbol = symbols.find(
      ({ name, range }) => !/\{[{%]/.test(name) && range.start.line <= line && line <= range.end.line,
    );
    return (symbol && levels > 1 ? nameIn(symbol.children, levels - 1) : undefined) ?? symbol?.name;
  };
  const outline = await commands.executeCommand<DocumentSymbol[] | undefined>(
    'vscode.executeDocumentSymbolProvider',
    editor.document.uri,
  );
  return nameIn(outline ?? [], depth);
}
