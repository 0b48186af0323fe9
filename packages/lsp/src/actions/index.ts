import {
  CodeActionKind,
  CodeActionTriggerKind,
  Range,
  type ClientCapabilities,
  type CodeAction,
  type CodeActionParams,
  type ServerCapabilities,
} from 'vscode-languageserver';
import type { Reports } from '../diagnostics/reports.ts';
import { guard } from '../guard.ts';
import { invalidParams, uriIn } from '../params.ts';
import type { Services } from '../services.ts';
import { addCommands, APPLY_EDIT, needsCommands, toCommand } from './commands.ts';
import { fixAllEdit } from './fix-all.ts';
import { quickFixes } from './quick-fixes.ts';

const FIX_ALL = 'source.fixAll.saltLint';

/** The protocol allows a list of kinds only towards a client that says it knows of them. */
export function actionCapabilities(client: ClientCapabilities): ServerCapabilities {
  if (needsCommands(client)) return { codeActionProvider: true, executeCommandProvider: { commands: [APPLY_EDIT] } };
  const knowsKinds = client.textDocument?.codeAction?.codeActionLiteralSupport;
  return { codeActionProvider: knowsKinds ? { codeActionKinds: [CodeActionKind.QuickFix, FIX_ALL] } : true };
}

export function addCodeActions(services: Services, reports: Reports): void {
  const { connection, documents } = services;

  // Findings are not kept, so they are made again. The report tells whether that is worth it.
  const quickFixesIn = (uri: string, range: Range): CodeAction[] => {
    const request = documents.requestFor(uri);
    if (!request || !reports.onRequest(uri).diagnostics.some((each) => touches(each.range, range))) return [];
    const { findings } = reports.checker.check(uri, request);
    const here = findings.filter(({ span }) => touches(documents.rangeOf(span), range));
    return quickFixes(here, request, services);
  };

  const fixAll = (uri: string): CodeAction[] => {
    const edit = reports.onRequest(uri).hasSafeFixes && fixAllEdit(uri, services);
    return edit ? [{ title: 'Fix all that salt-lint can fix safely', kind: FIX_ALL, edit }] : [];
  };

  addCommands(services);
  connection.onCodeAction(
    guard(services, ({ textDocument, range, context }: Partial<CodeActionParams>) => {
      const uri = uriIn(textDocument);
      if (!Range.is(range)) throw invalidParams('the request has no range');
      const { only, triggerKind } = context ?? {};
      const isWanted = (kind: string): boolean =>
        only?.some((each) => each === CodeActionKind.Empty || `${kind}.`.startsWith(`${each}.`)) ?? true;
      // Editors ask at every move of the cursor, for a light bulb that shows no source actions.
      const isForBulb = !only && triggerKind === CodeActionTriggerKind.Automatic;
      const actions = [
        ...(isWanted(CodeActionKind.QuickFix) ? quickFixesIn(uri, range) : []),
        ...(isWanted(FIX_ALL) && !isForBulb ? fixAll(uri) : []),
      ];
      return needsCommands(documents.capabilities) ? actions.map(toCommand) : actions;
    }),
  );
}

/** By lines, since a terminal editor sends only the cursor, which is seldom right on the finding. */
function touches(finding: Range, asked: Range): boolean {
  return lastLineOf(finding) >= asked.start.line && lastLineOf(asked) >= finding.start.line;
}

/** A range that takes in a line break ends at the start of the next line, and has nothing of that one. */
function lastLineOf({ start, end }: Range): number {
  return end.character === 0 && end.line > start.line ? end.line - 1 : end.line;
}
