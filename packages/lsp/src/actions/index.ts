import {
  CodeActionKind,
  CodeActionTriggerKind,
  ErrorCodes,
  LSPErrorCodes,
  Range,
  ResponseError,
  type ClientCapabilities,
  type CodeAction,
  type CodeActionParams,
  type Position,
  type ServerCapabilities,
} from 'vscode-languageserver';
import type { Reports } from '../diagnostics/reports.ts';
import type { Services } from '../services.ts';
import { uriIn } from '../uris.ts';
import { fixAllEdit } from './fix-all.ts';
import { quickFixes } from './quick-fixes.ts';

const FIX_ALL = 'source.fixAll.saltLint';

/** The protocol allows a list of kinds only towards a client that says it knows of them. */
export function actionCapabilities({ textDocument }: ClientCapabilities): ServerCapabilities {
  const knowsKinds = textDocument?.codeAction?.codeActionLiteralSupport !== undefined;
  return { codeActionProvider: knowsKinds ? { codeActionKinds: [CodeActionKind.QuickFix, FIX_ALL] } : true };
}

export function addCodeActions(services: Services, reports: Reports): void {
  const { connection, documents } = services;

  // Findings are not kept, so they are made again. The report tells whether that is worth it.
  const quickFixesIn = (uri: string, range: Range): CodeAction[] => {
    const request = documents.requestFor(uri);
    if (!request || !reports.current(uri).diagnostics.some((each) => touches(each.range, range))) return [];
    const { findings } = reports.checker.check(uri, request);
    const here = findings.filter(({ span }) => touches(documents.rangeOf(span), range));
    return quickFixes(here, request, services);
  };

  const fixAll = (uri: string): CodeAction[] => {
    const edit = reports.current(uri).hasSafeFixes && fixAllEdit(uri, services);
    return edit ? [{ title: 'Fix all that salt-lint can fix safely', kind: FIX_ALL, edit }] : [];
  };

  connection.onCodeAction(
    documents.guard(({ textDocument, range, context }: Partial<CodeActionParams>, token) => {
      const uri = uriIn(textDocument);
      if (!Range.is(range)) throw new ResponseError(ErrorCodes.InvalidParams, 'the request has no range');
      if (token.isCancellationRequested) throw new ResponseError(LSPErrorCodes.RequestCancelled, 'cancelled');
      const { only, triggerKind } = context ?? {};
      const isWanted = (kind: string): boolean =>
        only?.some((each) => each === CodeActionKind.Empty || `${kind}.`.startsWith(`${each}.`)) ?? true;
      // Editors ask at every move of the cursor, for a light bulb that shows no source actions.
      const isForBulb = only === undefined && triggerKind === CodeActionTriggerKind.Automatic;
      return [
        ...(isWanted(CodeActionKind.QuickFix) ? quickFixesIn(uri, range) : []),
        ...(isWanted(FIX_ALL) && !isForBulb ? fixAll(uri) : []),
      ];
    }),
  );
}

/** By lines, since a terminal editor sends only the cursor, which is seldom right on the finding. */
function touches(finding: Range, asked: Range): boolean {
  const isAbove = (left: Position, right: Position): boolean => left.line < right.line;
  return !isAbove(finding.end, asked.start) && !isAbove(asked.end, finding.start);
}
