import {
  LSPErrorCodes,
  ResponseError,
  WorkspaceEdit,
  type ClientCapabilities,
  type CodeAction,
  type Command,
  type ExecuteCommandParams,
} from 'vscode-languageserver';
import { guard } from '../guard.ts';
import { invalidParams } from '../params.ts';
import type { Services } from '../services.ts';

export const APPLY_EDIT = 'saltLint.applyEdit';

/** A client that does not know actions with edits takes only commands, whose edits the server then sends back. */
export function needsCommands({ textDocument, workspace }: ClientCapabilities): boolean {
  return !textDocument?.codeAction?.codeActionLiteralSupport && workspace?.applyEdit === true;
}

export function toCommand({ title, edit }: CodeAction): Command {
  return { title, command: APPLY_EDIT, arguments: [edit] };
}

export function addCommands(services: Services): void {
  const { connection, documents } = services;
  connection.onExecuteCommand(
    guard(services, async ({ command, arguments: given }: ExecuteCommandParams) => {
      const edit: unknown = given?.[0];
      if (command !== APPLY_EDIT || !needsCommands(documents.capabilities)) throw invalidParams('no such command');
      if (!WorkspaceEdit.is(edit)) throw invalidParams('the command has no edit');
      const { applied, failureReason = 'the editor did not make the edit' } =
        await connection.workspace.applyEdit(edit);
      if (!applied) throw new ResponseError(LSPErrorCodes.RequestFailed, failureReason);
      return null;
    }),
  );
}
