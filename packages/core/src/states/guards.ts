import { memoize, remember } from '../collections.ts';
import type { Target } from '../knowledge/target.ts';
import type { Range } from '../source/range.ts';
import { perSource, type SourceFile, type Span } from '../source/source-file.ts';
import { jinjaOf, jinjaTextOf, type Expression, type JinjaNode } from '../syntax/jinja/index.ts';
import { isInside, jinjaNodes, jinjaNodesOf } from './branches.ts';
import { ASKS_FOR_RELEASE, nodesOf, releaseDecides } from './release-conditions.ts';
import type { StateTree } from './tree.ts';

/** A template asks what is there with `state.sls_exists`, `'a.b' in salt`, `salt['a.b'] is defined` or the `sys` module. */
const PROBES =
  /\bin\s+salt\b(?!\s*[[.])|\bsalt(?:\[[^\]\n]*\]|\.[\w.]+)\s+is\s+(?:not\s+)?(?:un)?defined|\bsys\.(?:list_|doc|argspec|state_)|\bsls_exists|\bcp\.(?:list_|stat_file)/;

export function asksAboutSalt(source: SourceFile): boolean {
  const text = jinjaTextOf(source);
  return ASKS_FOR_RELEASE.test(text) || PROBES.test(text);
}

interface Guards {
  readonly guarded: Range[];
  readonly undecided: Range[];
}

type Asker = (expression: Expression) => boolean;

/** What a template can tell releases apart by, and what follows for each. */
interface Questions {
  readonly probes: Asker;
  readonly asksRelease: Asker;
  readonly guards: WeakMap<Target, Guards>;
}

/** Imports bear on them, so they last no longer than one reading of the tree. */
const questionsIn = memoize((tree: StateTree) =>
  memoize((source: SourceFile): Questions => ({
    probes: askerOf(tree, source, PROBES),
    asksRelease: askerOf(tree, source, ASKS_FOR_RELEASE),
    guards: new WeakMap(),
  })),
);

/** Whether a release never runs that part of a template, or runs it only after asking what Salt has. */
export function isGuarded(tree: StateTree, span: Span, target: Target): boolean {
  return isInside(guardsOf(tree, span.file, target).guarded, span);
}

/** Whether it takes more than the release to tell if that part runs, under a test that derives from the release. */
export function isUndecided(tree: StateTree, span: Span, target: Target): boolean {
  return isInside(guardsOf(tree, span.file, target).undecided, span);
}

function guardsOf(tree: StateTree, source: SourceFile, target: Target): Guards {
  const questions = questionsIn(tree)(source);
  return remember(questions.guards, target, () => findGuards(tree, source, target, questions));
}

function findGuards(tree: StateTree, source: SourceFile, target: Target, { probes, asksRelease }: Questions): Guards {
  const guards: Guards = { guarded: [], undecided: [] };
  const nodes = jinjaNodesOf(source, 'conditional', 'logical', 'if');
  if (nodes.length === 0) return guards;
  const { body } = jinjaOf(source);
  const decide = (condition: Expression): boolean | undefined =>
    releaseDecides(condition, target, body) ?? libraryDecides(tree, source, condition, target);
  const isBeyondUs = (condition: Expression): boolean => {
    if (condition.kind === 'not') return isBeyondUs(condition.operand);
    if (condition.kind === 'logical') return isBeyondUs(condition.left) || isBeyondUs(condition.right);
    return asksRelease(condition) && decide(condition) === undefined;
  };
  const judge = (condition: Expression, whenTrue?: Range, whenFalse?: Range): void => {
    const isProbe = probes(condition);
    if (condition.kind !== 'constant' && !isProbe && !asksRelease(condition)) return;
    const truth = decide(condition);
    const sides = (truth === undefined ? [whenTrue, whenFalse] : [truth ? whenFalse : whenTrue]).flatMap(
      (side) => side ?? [],
    );
    if (truth !== undefined || isProbe) guards.guarded.push(...sides);
    else if (isBeyondUs(condition)) guards.undecided.push(...sides);
  };
  for (const node of nodes) {
    if (node.kind === 'conditional') judge(node.condition, node.whenTrue, node.whenFalse);
    else if (node.kind === 'logical' && node.operator === 'and') judge(node.left, node.right);
    else if (node.kind === 'logical') judge(node.left, undefined, node.right);
    else {
      for (const { condition, body: taken } of node.branches) {
        const end = taken.at(-1)?.end ?? condition.end;
        judge(condition, { start: condition.end, end }, { start: end, end: node.end });
      }
    }
  }
  return guards;
}

/** A condition whose variables all come from one other file means there what it means here. */
function libraryDecides(
  tree: StateTree,
  source: SourceFile,
  condition: Expression,
  target: Target,
): boolean | undefined {
  const file = tree.open(source.path);
  const names = nodesOf(condition).flatMap((node) => (node.kind === 'name' ? node.name : []));
  const supplier = tree
    .importsOf(file)
    .find(
      ({ statement }) =>
        statement.kind === 'from-import' &&
        names.every((used) => statement.names.some(({ name, alias }) => !alias && name.name === used)),
    );
  const library = supplier && tree.resolve(file, supplier.name);
  const isSetAgain = (node: JinjaNode): boolean =>
    'target' in node && node.target.kind === 'name' && names.includes(node.target.name);
  if (!library || jinjaNodes(source).some(isSetAgain)) return undefined;
  return releaseDecides(condition, target, jinjaOf(library.source).body);
}

/** Tells the expressions of a template that ask a question, or use its answer. */
function askerOf(tree: StateTree, source: SourceFile, question: RegExp): Asker {
  const imported = importedAnswers(tree, source, question);
  if (imported.length === 0 && !question.test(jinjaTextOf(source))) return () => false;
  const answers = answerNames(source, question, imported);
  return (expression) => dependsOn(source, expression, question, answers);
}

function dependsOn(
  source: SourceFile,
  expression: Expression,
  question: RegExp,
  answers: ReadonlySet<string>,
): boolean {
  if (question.test(source.text.slice(expression.start, expression.end))) return true;
  return answers.size > 0 && nodesOf(expression).some((node) => node.kind === 'name' && answers.has(node.name));
}

/** The variables that keep the answer to a question, or are set in a branch that depends on one. */
function answerNames(source: SourceFile, question: RegExp, imported: readonly string[]): ReadonlySet<string> {
  const names = new Set(imported);
  if (names.size === 0 && !question.test(jinjaTextOf(source))) return names;
  const depends = (expression: Expression): boolean => dependsOn(source, expression, question, names);
  const branches: Range[] = [];
  for (const node of jinjaNodes(source).toSorted((a, b) => a.start - b.start)) {
    if (node.kind === 'if' && node.branches.some(({ condition }) => depends(condition))) {
      branches.push(node);
    } else if (node.kind === 'set' && node.target.kind === 'name') {
      if (isInside(branches, node) || depends(node.value)) names.add(node.target.name);
    }
  }
  return names;
}

const answersIn = perSource(() => new Map<RegExp, ReadonlySet<string>>());

function exportedAnswers(library: SourceFile, question: RegExp): ReadonlySet<string> {
  return remember(answersIn(library), question, () => answerNames(library, question, []));
}

function importedAnswers(tree: StateTree, { path }: SourceFile, question: RegExp): string[] {
  const file = tree.open(path);
  return tree.importsOf(file).flatMap(({ statement, name: imported }) => {
    const library = tree.resolve(file, imported);
    const answers = library ? exportedAnswers(library.source, question) : new Set();
    if (answers.size === 0) return [];
    if (statement.kind === 'import') return statement.target.name;
    if (statement.kind !== 'from-import') return [];
    return statement.names.flatMap(({ name, alias = name }) => (answers.has(name.name) ? alias.name : []));
  });
}
