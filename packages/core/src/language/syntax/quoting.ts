import { SourceFile } from '../../source/source-file.ts';
import { plainScalar } from '../../syntax/yaml/scalars.ts';
import type { Word } from './nodes.ts';

/** Whether YAML reads the text back as that very string, as a key or a value, in a block or between brackets. */
export function needsNoQuotes(text: string): boolean {
  if (text === '<<' || text === '=' || /^[-?:#&*!|>'"%@`\s]|[,?[\]{}]|:(?:\s|$)|\s(?:#|$)/.test(text)) return false;
  return plainScalar(text, new SourceFile('', '').start, 'stock').kind === 'string';
}

/** What to write for `text` between these quotes. Where there are none, it brings its own if it needs them. */
export function writtenWithin(quote: Word['quote'], text: string): string {
  if (quote === '"') return text.replace(/["\\]/g, '\\$&');
  const escaped = text.replaceAll("'", "''");
  if (quote === "'") return escaped;
  return needsNoQuotes(text) ? text : `'${escaped}'`;
}
