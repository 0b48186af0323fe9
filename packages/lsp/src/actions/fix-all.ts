import { lint, planFixes, type FileSystem, type Finding } from '@salt-lint/core';
import type { WorkspaceEdit } from 'vscode-languageserver';
import { BYTE_ORDER_MARK } from '../files.ts';
import { changedLines } from '../line-diff.ts';
import type { Services } from '../services.ts';
import { workspaceEditOf } from './edits.ts';

/** What `salt-lint --fix` would do to the document. Undefined where that is nothing. */
export function fixAllEdit(uri: string, { documents, files, messages }: Services): WorkspaceEdit | undefined {
  const [request, file] = [documents.requestFor(uri), documents.sourceOf(uri)];
  if (!request || !file) return undefined;
  // Each pass goes through the session, which keeps what it knows of the other files.
  const checkPass = (fixed: FileSystem): readonly Finding[] => {
    const text = new TextDecoder('utf-8', { ignoreBOM: true }).decode(fixed.read(file.path));
    return files.supposing(file.path, text, () => lint(request).findings);
  };
  const plan = planFixes(request, checkPass, { unsafe: false });
  for (const notice of plan.notices) messages.logOnce(notice);
  const fixed = plan.files.find(({ path }) => path === file.path);
  if (!fixed) return undefined;
  const bare = (text: string): string => (text.startsWith(BYTE_ORDER_MARK) ? text.slice(1) : text);
  const startOf = (line: number): number => file.lineRange(line + 1).start;
  const edits = changedLines(bare(fixed.before), bare(fixed.after)).map(({ start, end, lines }) => ({
    start: startOf(start),
    end: startOf(end),
    text: lines.join(''),
  }));
  return workspaceEditOf(file, edits, documents);
}
