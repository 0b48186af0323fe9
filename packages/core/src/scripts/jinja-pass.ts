import plainJinja from '../../data/scripts/plain-jinja.json' with { type: 'json' };
import type { Range } from '../source/range.ts';
import type { Span } from '../source/source-file.ts';
import type { Body } from '../syntax/jinja/ast.ts';
import { firstJinjaTag, parseJinja, renderJinja, type Expression } from '../syntax/jinja/index.ts';
import { descendants, type JinjaNode } from '../syntax/jinja/walk.ts';
import { quote } from '../wording/phrases.ts';
import { perScript } from './model.ts';

export interface RenderFailure {
  readonly span: Span;
  readonly reason: string;
  /** False where it lies on a branch that may not be taken. */
  readonly certain: boolean;
}

/** What salt-cloud makes of a script. It renders with plain Jinja, which has none of Salt's tags, filters or names. */
export interface JinjaPass {
  /** When this is set, the rest is empty. */
  readonly syntaxError?: Omit<RenderFailure, 'certain'>;
  readonly failures: readonly RenderFailure[];
  /** Shell text from a `${#` to the next `#}`, which Jinja takes for a comment. */
  readonly swallowed: readonly Span[];
  /** Names that nothing defines, in tags that therefore print nothing. */
  readonly blanks: readonly Span[];
}

export const DEPLOY_SCRIPT_NAMES = ['vm', 'opts', 'minion'];

export const jinjaPassOf = perScript(({ file: { source }, mayBeStateTemplate }): JinjaPass => {
  const nothing = { failures: [], swallowed: [], blanks: [] };
  const { text } = source;
  if (!firstJinjaTag(text)) return nothing;
  const spanOf = ({ start, end }: Range): Span => source.span(start, end);
  const { body, errors } = parseJinja(text);
  if (errors[0]) return { ...nothing, syntaxError: { span: spanOf(errors[0]), reason: errors[0].message } };

  const nodes = descendants(body).toSorted((a, b) => a.start - b.start);
  const swallowed = nodes.filter(
    ({ kind, start }) => kind === 'comment' && /^\$\{#[\w@*}]/.test(text.slice(start - 1, start + 3)),
  );
  // A state's Jinja has all that plain Jinja lacks, and may be what the tags are meant for.
  if (mayBeStateTemplate) return { ...nothing, swallowed: swallowed.map(spanOf) };

  const globals = [...DEPLOY_SCRIPT_NAMES, ...plainJinja.globals];
  // The renderer always provides `salt`, so that name is swapped for another of the same length.
  const { problems } = renderJinja(text.replace(/\bsalt\b/g, 'sal_'), { globals, saltFunctions: true });
  // Those are the uses that a state would refuse. Plain Jinja refuses only to look inside such a name, or to call it.
  const undefinedAt = new Map(problems.flatMap((each) => (each.kind === 'undefined' ? [[each.start, each]] : [])));
  const isUndefined = (node: Expression | undefined): node is Extract<Expression, { kind: 'name' }> =>
    node?.kind === 'name' && undefinedAt.get(node.start)?.end === node.end;
  const lookups = nodes
    .map(subjectOf)
    .filter(isUndefined)
    .map((name) => ({
      span: spanOf(name),
      reason: `${quote(name.name)} is not defined there`,
      certain: undefinedAt.get(name.start)?.certain ?? false,
    }));
  const missing = nodes.flatMap((node) => {
    const feature = missingFeature(node, body);
    return feature ? { ...feature, span: spanOf(feature.place) } : [];
  });
  return {
    failures: [...lookups, ...missing].sort((a, b) => a.span.start - b.span.start),
    swallowed: swallowed.map(spanOf),
    blanks: nodes.flatMap((node) => (node.kind === 'output' && isUndefined(node.value) ? spanOf(node.value) : [])),
  };
});

function subjectOf(node: JinjaNode): Expression | undefined {
  return node.kind === 'attribute' || node.kind === 'item'
    ? node.object
    : node.kind === 'call'
      ? node.callee
      : undefined;
}

function missingFeature(node: JinjaNode, body: Body): { place: Range; reason: string; certain: boolean } | undefined {
  const unknownTag = { place: node, reason: 'this tag exists only in the Jinja of states', certain: true };
  switch (node.kind) {
    case 'do':
    case 'break':
    case 'continue':
    case 'load':
    case 'profile':
      return unknownTag;
    case 'import':
    case 'from-import':
    case 'include':
    case 'extends':
      if (node.kind === 'import' && node.format) return unknownTag;
      return { place: node, reason: 'it cannot load another template there', certain: body.includes(node) };
    case 'filter': {
      const { name } = node.filter;
      if (plainJinja.filters.includes(name.name)) return undefined;
      // Under a condition, recent Jinja looks a filter up only when it gets there.
      const certain = body.some(
        (each) =>
          each.kind === 'output' && each.value.kind === 'filter' && each.start < node.start && node.end < each.end,
      );
      return { place: name, reason: `it has no filter ${quote(name.name)} there`, certain };
    }
    default:
      return undefined;
  }
}
