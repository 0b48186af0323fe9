import { remember } from '../collections.ts';
import type { Target } from '../knowledge/target.ts';
import type { Range } from '../source/range.ts';
import type { SourceFile, Span } from '../source/source-file.ts';
import type { Expression } from '../syntax/jinja/index.ts';
import { isInside, jinjaNodes } from './branches.ts';
import { jinjaOf } from './jinja-source.ts';
import { ASKS_FOR_RELEASE, nodesOf, releaseDecides } from './release-conditions.ts';
import type { StateTree } from './tree.ts';

/** A template asks what is there with `state.sls_exists`, `'a.b' in salt`, `salt['a.b'] is defined` or the `sys` module. */
const PROBES =
  /\bin\s+salt\b(?!\s*[[.])|\bsalt(?:\[[^\]\n]*\]|\.[\w.]+)\s+is\s+(?:not\s+)?(?:un)?defined|\bsys\.(?:list_|doc|argspec|state_)|\bsls_exists|\bcp\.(?:list_|stat_file)/;

export function asksAboutSalt({ text }: Pick<SourceFile, 'text'>): boolean {
  return ASKS_FOR_RELEASE.test(text) || PROBES.test(text);
}

const rangesByTarget = new WeakMap<Target, WeakMap<SourceFile, readonly Range[]>>();

/** Whether a release never runs that part of a template, or runs it only after asking what Salt it is or has. */
export function isGuarded(tree: StateTree, span: Span, target: Target): boolean {
  const bySource = remember(rangesByTarget, target, () => new WeakMap<SourceFile, readonly Range[]>());
  return isInside(
    remember(bySource, span.file, () => guardedRanges(tree, span.file, target)),
    span,
  );
}

function guardedRanges(tree: StateTree, source: SourceFile, target: Target): Range[] {
  const nodes = jinjaNodes(source);
  if (nodes.length === 0) return [];
  const { body } = jinjaOf(source);
  const answers = answerNames(source, importedAnswers(tree, source));
  const asks = (condition: Expression): boolean => dependsOnSalt(source, condition, answers);
  const isBeyondUs = (condition: Expression): boolean => {
    if (condition.kind === 'not') return isBeyondUs(condition.operand);
    if (condition.kind === 'logical') return isBeyondUs(condition.left) || isBeyondUs(condition.right);
    return asks(condition) && releaseDecides(condition, target, body) === undefined;
  };
  const guarded = (condition: Expression, whenTrue?: Range, whenFalse?: Range): Range[] => {
    if (condition.kind !== 'constant' && !asks(condition)) return [];
    const truth = releaseDecides(condition, target, body);
    const undecided = isBeyondUs(condition) ? [whenTrue, whenFalse] : [];
    return (truth === undefined ? undecided : [truth ? whenFalse : whenTrue]).flatMap((side) => side ?? []);
  };
  return nodes.flatMap((node): Range[] => {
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

function dependsOnSalt(source: SourceFile, expression: Expression, answers: ReadonlySet<string>): boolean {
  if (asksAboutSalt({ text: source.text.slice(expression.start, expression.end) })) return true;
  return answers.size > 0 && nodesOf(expression).some((node) => node.kind === 'name' && answers.has(node.name));
}

/** The variables that keep the answer to a question about Salt, or are set in a branch that depends on one. */
function answerNames(source: SourceFile, imported: readonly string[]): ReadonlySet<string> {
  const names = new Set(imported);
  if (names.size === 0 && !asksAboutSalt(source)) return names;
  const branches: Range[] = [];
  for (const node of jinjaNodes(source).toSorted((a, b) => a.start - b.start)) {
    if (node.kind === 'if' && node.branches.some(({ condition }) => dependsOnSalt(source, condition, names))) {
      branches.push(node);
    } else if (node.kind === 'set' && node.target.kind === 'name') {
      if (isInside(branches, node) || dependsOnSalt(source, node.value, names)) names.add(node.target.name);
    }
  }
  return names;
}

function importedAnswers(tree: StateTree, { path }: SourceFile): string[] {
  const file = tree.open(path);
  return tree.importsOf(file).flatMap(({ statement, name: imported }) => {
    const library = tree.resolve(file, imported);
    const answers = library ? answerNames(library.source, []) : new Set();
    if (statement.kind === 'import') return answers.size > 0 ? statement.target.name : [];
    if (statement.kind !== 'from-import') return [];
    return statement.names.flatMap(({ name, alias = name }) => (answers.has(name.name) ? alias.name : []));
  });
}
