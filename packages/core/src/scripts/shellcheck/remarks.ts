import data from '../../../data/scripts/shellcheck.json' with { type: 'json' };
import { SourceFile, type Span } from '../../source/source-file.ts';
import type { Script } from '../model.ts';
import { SHORTEST_FILLER, shellTextOf } from '../shell-text.ts';
import type { ShellCheckComment, ShellCheckLevel } from './protocol.ts';

/** A comment of ShellCheck's, at its place in the file. */
export interface ShellCheckRemark {
  /** Such as `SC2086`. */
  readonly code: string;
  readonly level: ShellCheckLevel;
  /** It may quote the script. */
  readonly message: string;
  readonly span: Span;
}

/** Places the comments on a script's shell text in its file, less those that only our masking of Jinja caused. */
export function remarksOn(script: Script, comments: readonly ShellCheckComment[]): ShellCheckRemark[] {
  const shellText = shellTextOf(script);
  const checked = new SourceFile(script.file.source.path, shellText.text);
  const offsetOf = (line: number, column: number): number => {
    const { start, end } = checked.lineRange(line);
    let offset = start;
    for (let passed = 1; passed < column && offset < end; passed++) {
      offset += (checked.text.codePointAt(offset) ?? 0) > 0xffff ? 2 : 1;
    }
    return offset;
  };
  const linesWithFiller = new Set(shellText.fillers.map(({ start }) => checked.position(start).line));
  const fillerStarts = new Set(shellText.fillers.map(({ start }) => start));
  const harmless = script.isBootstrap ? data.harmlessUpstream.flatMap(({ codes }) => codes) : [];
  const misled = data.misledByFiller.flatMap(({ codes }) => codes);

  return comments.flatMap(({ line, column, endLine, endColumn, level, code, message }) => {
    const start = offsetOf(line, column);
    const end = Math.max(start, offsetOf(endLine, endColumn));
    const isAboutFiller =
      linesWithFiller.has(line) &&
      (misled.includes(code) || fillerStarts.has(start) || message.includes(SHORTEST_FILLER));
    if (isAboutFiller) return [];
    const span = shellText.span(start, end);
    return { code: `SC${code}`, level: harmless.includes(code) ? 'info' : level, message, span };
  });
}
