import { remember } from '../collections.ts';
import type { Range } from '../source/range.ts';
import type { SourceFile, Span } from '../source/source-file.ts';
import { jinjaOf, descendants, firstJinjaTag, type JinjaNode } from '../syntax/jinja/index.ts';

const CONTROL = ['if', 'for', 'macro', 'call-block'];

const nodeLists = new WeakMap<SourceFile, readonly JinjaNode[]>();

export function jinjaNodes(source: SourceFile): readonly JinjaNode[] {
  return remember(nodeLists, source, () => (firstJinjaTag(source.text) ? descendants(jinjaOf(source).body) : []));
}

export function isInside(ranges: readonly Range[], { start }: Range): boolean {
  return ranges.some((range) => range.start <= start && start < range.end);
}

const controlled = new WeakMap<SourceFile, readonly Range[]>();

/** Whether the text there may be printed any number of times, or never. */
export function isConditional(span: Span): boolean {
  const ranges = remember(controlled, span.file, () =>
    jinjaNodes(span.file).filter(({ kind }) => CONTROL.includes(kind)),
  );
  // What a macro prints is placed at its call, and may be under any condition of its own.
  return isInside(ranges, span) || /^\{\{[^}]*\(/.test(span.file.text.slice(span.start, span.end));
}

/** Whether the text there is printed on every pass of a loop whose length is not written in the template. */
export function isRepeated(span: Span): boolean {
  const around = jinjaNodes(span.file).filter((node) => CONTROL.includes(node.kind) && isInside([node], span));
  const [loop] = around.sort((a, b) => b.start - a.start);
  if (loop?.kind !== 'for' || loop.condition || loop.iterable.kind === 'list' || !isInside(loop.body, span)) {
    return false;
  }
  const isLiteral = loop.body.some((node) => node.kind === 'text' && node.start <= span.start && span.end <= node.end);
  return isLiteral && !descendants(loop.body).some(({ kind }) => kind === 'break' || kind === 'continue');
}

/** Whether a template prints whole lines that we cannot see, such as those of another file's macro. */
export function hidesLines(source: SourceFile): boolean {
  return jinjaNodes(source).some((node) => {
    if (['include', 'extends', 'call-block', 'filter-block'].includes(node.kind)) return true;
    if (node.kind !== 'output') return false;
    const before = source.text.slice(source.lineRange(source.position(node.start).line).start, node.start);
    const after = source.text.slice(node.end, source.lineRange(source.position(node.end).line).end);
    if (!/^\s*(?:\{%.*%\}\s*)?$/.test(before) || after.includes(':')) return false;
    return before.length <= 2 || node.value.kind === 'call';
  });
}
