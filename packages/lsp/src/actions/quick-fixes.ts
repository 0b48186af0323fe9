import { quote, suppressionEdit, type Edit, type LintRequest } from '@salt-lint/core';
import { CodeActionKind, type CodeAction } from 'vscode-languageserver';
import { toDiagnostic, type EditorFinding } from '../diagnostics/convert.ts';
import type { Services } from '../services.ts';
import { workspaceEditOf } from './edits.ts';

/** The fixes of all the findings come before the ways to suppress them. */
export function quickFixes(findings: readonly EditorFinding[], request: LintRequest, services: Services): CodeAction[] {
  const actionFor = (finding: EditorFinding, title: string, edits: readonly Edit[]): CodeAction => ({
    title: services.host.printable(title),
    kind: CodeActionKind.QuickFix,
    diagnostics: [toDiagnostic(finding, request, services)],
    edit: workspaceEditOf(finding.span.file, withLineBreaksOf(finding.span.file.text, edits), services.documents),
  });
  const fixes = findings.flatMap((finding) => {
    const { fix, upgradeTo } = finding;
    if (!fix) return [];
    const notes = [upgradeTo && `for Salt ${upgradeTo}`, fix.unsafe && 'unsafe: may change what the file means'];
    const caveat = notes.filter(Boolean).join('; ');
    const title = titleOf(finding, fix.edits) + (caveat && ` (${caveat})`);
    return { ...actionFor(finding, title, fix.edits), isPreferred: caveat === '' };
  });
  const suppressions = findings.flatMap((finding) =>
    // A finding about the whole file has no line.
    (finding.span.end === 0 ? (['file'] as const) : (['line', 'file'] as const)).flatMap((extent) => {
      const edit = suppressionEdit(finding, extent);
      return edit ? actionFor(finding, `Suppress ${finding.rule} for this ${extent}`, [edit]) : [];
    }),
  );
  const distinct = new Map([...fixes, ...suppressions].map((each) => [JSON.stringify([each.title, each.edit]), each]));
  return [...distinct.values()];
}

function withLineBreaksOf(fileText: string, edits: readonly Edit[]): Edit[] {
  const lineBreak = fileText.includes('\r\n') ? '\r\n' : '\n';
  return edits.map((edit) => ({ ...edit, text: edit.text.replace(/\r?\n/g, lineBreak) }));
}

/** The new text is named only where the rule itself quotes it. Any other might be long, or a secret. */
function titleOf({ rule, message, help = '' }: EditorFinding, [edit, another]: readonly Edit[]): string {
  const isNamed = edit && !another && edit.start < edit.end && `${message} ${help}`.includes(quote(edit.text));
  return isNamed && edit.text !== '' ? `Change to ${quote(edit.text)}` : `Fix ${rule}`;
}
