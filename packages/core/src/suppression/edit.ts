import type { Finding } from '../engine/finding.ts';
import type { Edit } from '../source/edits.ts';

/** The edit to the finding's file that suppresses it. Undefined where no comment can be added safely. */
export function suppressionEdit({ rule, span }: Finding, extent: 'line' | 'file'): Edit | undefined {
  const { file } = span;
  const top = file.text.startsWith('#!') ? 2 : 1;
  const isForFile = extent === 'file' || span.end === 0;
  const { start, end } = file.lineRange(isForFile ? top : file.position(span.start).line);
  if (start === file.text.length && start > 0) return undefined;
  const indent = isForFile ? '' : (/^[ \t]*/.exec(file.text.slice(start, end))?.[0] ?? '');
  const lineBreak = file.text.includes('\r\n') ? '\r\n' : '\n';
  const verb = isForFile ? 'disable-file' : 'disable-next-line';
  return { start, end: start, text: `${indent}# salt-lint ${verb} ${rule}${lineBreak}` };
}
