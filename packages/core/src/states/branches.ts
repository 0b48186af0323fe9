import { groupBy } from '../collections.ts';
import { innermostAmong, type Range } from '../source/range.ts';
import { perSource, type SourceFile, type Span } from '../source/source-file.ts';
import { descendants, firstJinjaTag, jinjaOf, type JinjaNode } from '../syntax/jinja/index.ts';

export const jinjaNodes = perSource((source): readonly JinjaNode[] =>
  firstJinjaTag(source.text) ? descendants(jinjaOf(source).body) : [],
);

const nodesByKind = perSource((source) => groupBy(jinjaNodes(source), ({ kind }) => kind));

export function jinjaNodesOf<Kind extends JinjaNode['kind']>(
  source: SourceFile,
  ...kinds: readonly Kind[]
): (JinjaNode & { readonly kind: Kind })[] {
  const byKind = nodesByKind(source);
  const lists = kinds.map((kind) => (byKind.get(kind) ?? []) as (JinjaNode & { readonly kind: Kind })[]);
  return lists.reduce((all, list) => all.concat(list), []);
}

export function isInside(ranges: readonly Range[], { start }: Range): boolean {
  return ranges.some((range) => range.start <= start && start < range.end);
}

const controlAround = perSource((source) => innermostAmong(jinjaNodesOf(source, 'if', 'for', 'macro', 'call-block')));

/** Whether the text there may be printed any number of times, or never. */
export function isConditional({ file, start, end }: Span): boolean {
  // What a macro prints is placed at its call, and may be under any condition of its own.
  return controlAround(file)(start) !== undefined || /^\{\{[^}]*\(/.test(file.text.slice(start, end));
}

/** The text that a loop prints on every pass, where its length is not written in the template. */
const repeatedAround = perSource((source) =>
  innermostAmong(
    jinjaNodesOf(source, 'for').flatMap((node) => {
      if (node.condition || node.iterable.kind === 'list') return [];
      const mayLeave = descendants(node.body).some(({ kind }) => kind === 'break' || kind === 'continue');
      return mayLeave ? [] : node.body.filter(({ kind }) => kind === 'text');
    }),
  ),
);

export function isRepeated({ file, start, end }: Span): boolean {
  return end <= (repeatedAround(file)(start)?.end ?? -1);
}

/** Whether a template prints whole lines that we cannot see, such as those of another file's macro. */
export const hidesLines = perSource((source): boolean =>
  jinjaNodesOf(source, 'include', 'extends', 'call-block', 'filter-block', 'output').some((node) => {
    if (node.kind !== 'output') return true;
    const before = source.text.slice(source.lineRange(source.position(node.start).line).start, node.start);
    const after = source.text.slice(node.end, source.lineRange(source.position(node.end).line).end);
    if (!/^\s*(?:\{%.*%\}\s*)?$/.test(before) || after.includes(':')) return false;
    return before.length <= 2 || node.value.kind === 'call';
  }),
);
