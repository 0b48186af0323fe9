import { remember } from '../collections.ts';
import type { Target } from '../knowledge/target.ts';
import type { Range } from '../source/range.ts';
import type { SourceFile, Span } from '../source/source-file.ts';
import { descendants, firstJinjaTag, type Expression, type JinjaNode } from '../syntax/jinja/index.ts';
import { jinjaOf } from './jinja-source.ts';
import { ASKS_FOR_RELEASE, asksForRelease, nodesOf, releaseDecides } from './release-conditions.ts';

/** A template asks what is there with `state.sls_exists`, `'a.b' in salt`, `salt['a.b'] is defined` or the `sys` module. */
const PROBES =
  /\bin\s+salt\b(?!\s*[[.])|\bsalt(?:\[[^\]\n]*\]|\.[\w.]+)\s+is\s+(?:not\s+)?(?:un)?defined|\bsys\.(?:list_|doc|argspec|state_)|\bsls_exists|\bcp\.(?:list_|stat_file)/;

export function asksAboutSalt({ text }: SourceFile): boolean {
  return ASKS_FOR_RELEASE.test(text) || PROBES.test(text);
}

const nodeLists = new WeakMap<SourceFile, readonly JinjaNode[]>();

export function jinjaNodes(source: SourceFile): readonly JinjaNode[] {
  return remember(nodeLists, source, () => (firstJinjaTag(source.text) ? [...descendants(jinjaOf(source).body)] : []));
}

export function isInside(ranges: readonly Range[], { start }: Range): boolean {
  return ranges.some((range) => range.start <= start && start < range.end);
}

const controlled = new WeakMap<SourceFile, readonly Range[]>();

/** Whether the text there may be printed any number of times, or never. */
export function isConditional(span: Span): boolean {
  const ranges = remember(controlled, span.file, () =>
    jinjaNodes(span.file).filter(({ kind }) => ['if', 'for', 'macro', 'call-block'].includes(kind)),
  );
  // What a macro prints is placed at its call, and may be under any condition of its own.
  return isInside(ranges, span) || /^\{\{[^}]*\(/.test(span.file.text.slice(span.start, span.end));
}

/** The parts of a template that a release never runs, or runs only after asking what Salt it is or has. */
export function guardedRanges(source: SourceFile, target: Target): Range[] {
  if (!asksAboutSalt(source)) return [];
  const { body } = jinjaOf(source);
  const probes = ({ start, end }: Range): boolean => PROBES.test(source.text.slice(start, end));
  const probeResults = new Set(
    jinjaNodes(source).flatMap((node) =>
      node.kind === 'set' && node.target.kind === 'name' && probes(node.value) ? node.target.name : [],
    ),
  );
  const isBeyondUs = (condition: Expression): boolean => {
    if (condition.kind === 'not') return isBeyondUs(condition.operand);
    if (condition.kind === 'logical') return isBeyondUs(condition.left) || isBeyondUs(condition.right);
    if (probes(condition) || nodesOf(condition).some((node) => node.kind === 'name' && probeResults.has(node.name))) {
      return true;
    }
    return asksForRelease(condition, body) && releaseDecides(condition, target, body) === undefined;
  };
  const guarded = (condition: Expression, whenTrue?: Range, whenFalse?: Range): Range[] => {
    const truth = asksForRelease(condition, body) ? releaseDecides(condition, target, body) : undefined;
    const sides =
      truth === undefined ? (isBeyondUs(condition) ? [whenTrue, whenFalse] : []) : [truth ? whenFalse : whenTrue];
    return sides.flatMap((side) => side ?? []);
  };
  return jinjaNodes(source).flatMap((node): Range[] => {
    if (node.kind === 'conditional') return guarded(node.condition, node.whenTrue, node.whenFalse);
    if (node.kind === 'logical') {
      return node.operator === 'and' ? guarded(node.left, node.right) : guarded(node.left, undefined, node.right);
    }
    if (node.kind !== 'if') return [];
    return node.branches.flatMap(({ condition, body: taken }) => {
      const end = taken.at(-1)?.end ?? condition.end;
      return guarded(condition, { start: condition.end, end }, { start: end, end: node.end });
    });
  });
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
