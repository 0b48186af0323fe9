import type { Span } from '../source/source-file.ts';
import { renderJinja } from '../syntax/jinja/index.ts';
import {
  parseShell,
  parseShellText,
  type ParsedShell,
  type Shell,
  type ShellSyntaxError,
} from '../syntax/shell/index.ts';
import { STATE_TEMPLATE } from '../workspace/document.ts';
import { perScript, type Script } from './model.ts';
import { intendedTemplate, shellTextOf } from './shell-text.ts';

export type ScriptSyntax =
  /** Positions in the tree index the script's `ShellText`. */
  | { readonly kind: 'parsed'; readonly tree: Shell.ParsedScript }
  /** `certain` is false where a template prints something that might mend it. */
  | { readonly kind: 'invalid'; readonly message: string; readonly span: Span; readonly certain: boolean }
  /** It may be sound, but we cannot read it. */
  | { readonly kind: 'opaque'; readonly cause: 'file' | 'template' | 'branches' }
  | { readonly kind: 'opaque'; readonly cause: 'limit'; readonly reason: string };

export const syntaxOf = perScript((script): ScriptSyntax => {
  const { source, unreadable, foreignEncoding } = script.file;
  if (unreadable !== undefined || foreignEncoding?.kind === 'binary') return { kind: 'opaque', cause: 'file' };
  const shellText = shellTextOf(script);
  const { text, template } = shellText;
  const parsed = text === source.text ? parseShell(source) : parseShellText(text);
  const error = firstReachableError(parsed);
  if (!error) return { kind: 'parsed', tree: parsed.script };
  if (error.overLimit) return { kind: 'opaque', cause: 'limit', reason: error.message };
  if (template === 'broken' && script.isDeployed) return { kind: 'opaque', cause: 'template' };
  if (template === 'branching' && !failsInEveryRendering(script)) return { kind: 'opaque', cause: 'branches' };

  const offset = Math.min(error.offset, text.trimEnd().length - 1);
  const token = /^\S*/.exec(text.slice(offset, offset + 40))?.[0] ?? '';
  const span = shellText.span(offset, offset + token.length);
  return { kind: 'invalid', message: error.message, span, certain: template === 'plain' };
});

/** A shell reads one command at a time, so it never sees what follows a plain `exit`, such as a payload. */
function firstReachableError({ script, errors: [error] }: ParsedShell): ShellSyntaxError | undefined {
  const isPastExit = script.commands.some(
    ({ command, end }) => command.type === 'Command' && command.name?.value === 'exit' && error && end < error.offset,
  );
  return isPastExit ? undefined : error;
}

function failsInEveryRendering({ file }: Script): boolean {
  const { renderings } = renderJinja(intendedTemplate(file.source.text), STATE_TEMPLATE);
  return (
    renderings.length > 0 &&
    renderings.every(({ text }) => firstReachableError(parseShellText(text.replaceAll('\r\n', '\n'))))
  );
}
