import { TextDocumentContentChangeEvent, type Position } from 'vscode-languageserver';

/** Where the user is typing. The protocol does not tell, but the cursor is nearly always at the end of the last edit. */
export class Cursors {
  private readonly byUri = new Map<string, Position>();

  edited(uri: string, changes: readonly TextDocumentContentChangeEvent[]): void {
    const last = changes.at(-1);
    this.forget(uri);
    if (!last || !TextDocumentContentChangeEvent.isIncremental(last)) return;
    const { line, character } = last.range.start;
    const lines = last.text.split(/\r\n?|\n/);
    const length = lines.at(-1)?.length ?? 0;
    this.byUri.set(uri, { line: line + lines.length - 1, character: lines.length > 1 ? length : character + length });
  }

  forget(uri: string): void {
    this.byUri.delete(uri);
  }

  isAt(uri: string, { line, character }: Position): boolean {
    const cursor = this.byUri.get(uri);
    return cursor?.line === line && cursor.character === character;
  }
}

/** Whether the offset follows `key: ` or a list's `- `, where a value is still to come. */
export function awaitsValue(text: string, offset: number): boolean {
  return /(?:\s-|:) $/.test(text.slice(Math.max(0, offset - 3), offset));
}
