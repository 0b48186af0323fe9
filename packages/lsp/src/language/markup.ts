import type { Documentation, Inline } from '@salt-lint/core/language';
import { MarkupKind, type MarkupContent } from 'vscode-languageserver';
import type { Documents } from '../documents.ts';

/**
 * @param formats Those that the client can show, its favourite first. One that names none gets a bare string.
 * @param ofBareString How the protocol reads a bare string in this place.
 */
export function markupOf(
  documents: Documents,
  documentation: Documentation,
  formats: readonly MarkupKind[] | undefined,
  ofBareString: MarkupKind,
): MarkupContent | string {
  const kind = formats?.find(MarkupKind.is);
  const isMarkdown = (kind ?? ofBareString) === MarkupKind.Markdown;
  const blocks = documentation.map((block) => {
    if (block.kind === 'paragraph') {
      return block.parts.map((part) => (isMarkdown ? markdownOf(documents, part) : plainOf(part))).join('');
    }
    const fence = fenceFor(block.text, 3);
    return isMarkdown ? `${fence}${block.language}\n${block.text}\n${fence}` : block.text;
  });
  const value = blocks.join('\n\n');
  return kind ? { kind, value } : value;
}

function plainOf(part: Inline): string {
  return typeof part === 'string' ? part : part.code;
}

function markdownOf(documents: Documents, part: Inline): string {
  // An underscore inside a word is no markup, and some editors show every backslash.
  if (typeof part === 'string') return part.replace(/[\\`*[\]<>&~]|(?<![a-z\d])_|_(?![a-z\d])/gi, '\\$&');
  const text = part.code.replace(/[\r\n]+/g, ' ');
  const fence = fenceFor(text, 1);
  const padding = /^[` ]|[` ]$|^$/.test(text) ? ' ' : '';
  const code = fence + padding + text + padding + fence;
  if (!part.leadsTo) return code;
  const { uri, range } = documents.locationOf(part.leadsTo);
  const address = uri.replace(/[()<> \\`]/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`);
  return `[${code}](${address}#L${range.start.line + 1})`;
}

/** Longer than any run of backticks in the text, so that nothing in it can end the code. */
function fenceFor(text: string, least: number): string {
  return '`'.repeat((text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length + 1), least));
}
