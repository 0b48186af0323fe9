import type { Body } from '../ast.ts';
import { parseJinja } from '../parse/parser.ts';
import { MAX_STEPS, resetBudget, stepsSpent } from '../python/budget.ts';
import { LimitReached } from '../python/failures.ts';
import { Coverage } from './guesses.ts';
import { Output } from './output.ts';
import { Run, type Strategy, type Template } from './run.ts';
import { Scope } from './scope.ts';
import { execute } from './statements.ts';
import type { JinjaEnvironment, JinjaProblem, Rendering, RenderResult } from './types.ts';

const MAX_RENDERINGS = 8;
/** Each rendering is loaded and checked, so once they are this long together, no further branch is tried. */
const MAX_TOTAL_LENGTH = 4_000_000;
const MAX_CONFIRMATIONS = 32;

interface Pass {
  readonly run: Run;
  readonly steps: number;
  /** Absent when the pass reached a limit. */
  readonly output?: Output;
}

/** Works out what is constant in a template. Never throws, and runs none of it as code. */
export function renderJinja(
  text: string,
  environment: JinjaEnvironment,
  { body, errors } = parseJinja(text),
): RenderResult {
  if (errors.length > 0) {
    return {
      renderings: [],
      problems: errors.map(({ overLimit, ...error }) => ({
        ...error,
        kind: overLimit ? 'limit' : 'syntax',
        certain: true,
      })),
    };
  }
  const template: Template = { text, environment, coverage: new Coverage(), unknownIds: new Map() };
  const passes = [runPass(template, body, () => true)];
  const canGoOn = (): boolean =>
    passes.every(({ output }) => output) && passes.reduce((total, { steps }) => total + steps, 0) < MAX_STEPS;

  const totalLength = (): number => passes.reduce((total, { output }) => total + (output?.length ?? 0), 0);

  while (passes.length < MAX_RENDERINGS && totalLength() < MAX_TOTAL_LENGTH && canGoOn()) {
    const plan = template.coverage.nextPlan();
    if (!plan) break;
    passes.push(runPass(template, body, (question) => plan.get(question) ?? true));
  }
  const outputs = passes.flatMap(({ output }) => output ?? []);
  const renderings = outputs.length < passes.length ? [] : distinct(outputs.map((output) => output.finish()));

  // Taking each branch once does not try their combinations, one of which may avoid a problem.
  const problems = mergeProblems(passes);
  const nextAnswer = coinTosses();
  const hasGuessed = passes.some(({ run }) => run.hasGuessed);
  const isUnconfirmed = ({ certain, kind }: JinjaProblem): boolean => hasGuessed && certain && kind !== 'limit';
  for (let count = 0; count < MAX_CONFIRMATIONS && [...problems.values()].some(isUnconfirmed); count++) {
    if (canGoOn()) passes.push(runPass(template, body, nextAnswer));
    const pass = canGoOn() ? passes.at(-1) : undefined;
    doubt(problems, (key, problem) => isUnconfirmed(problem) && !pass?.run.problems.get(key)?.certain);
  }
  return { renderings, problems: [...problems.values()].sort((a, b) => a.start - b.start) };
}

function runPass(template: Template, body: Body, strategy: Strategy): Pass {
  const output = new Output();
  const run = new Run(template, strategy, output);
  resetBudget();
  try {
    execute(run, new Scope(), body);
    restoreFinalNewline(template.text, body, output);
    return { run, steps: stepsSpent(), output };
  } catch (error) {
    // A RangeError is the JavaScript stack running out, on data that is very deep or contains itself.
    if (!(error instanceof LimitReached || error instanceof RangeError)) throw error;
    run.report(
      'limit',
      run.position,
      error instanceof LimitReached ? error.message : 'the template nests too deeply to follow',
    );
    return { run, steps: stepsSpent() };
  }
}

/** Salt ends the output with a newline if the template has one, even where whitespace control removed it. */
function restoreFinalNewline(text: string, body: Body, output: Output): void {
  const last = body.at(-1);
  if (text.endsWith('\n') && !(last?.kind === 'text' && last.end === text.length)) {
    output.write('\n', { start: text.length - 1, end: text.length }, true);
  }
}

function distinct(renderings: readonly Rendering[]): Rendering[] {
  const isSame = (a: Rendering, b: Rendering): boolean => a.text === b.text && a.gaps.join() === b.gaps.join();
  return renderings.filter((rendering, index) => !renderings.slice(0, index).some((other) => isSame(other, rendering)));
}

function mergeProblems(passes: readonly Pass[]): Map<string, JinjaProblem> {
  const problems = new Map(passes.flatMap(({ run }) => [...run.problems]));
  doubt(problems, (key) => passes.some(({ run }) => !run.problems.get(key)?.certain));
  return problems;
}

function doubt(problems: Map<string, JinjaProblem>, isInDoubt: (key: string, problem: JinjaProblem) => boolean): void {
  for (const [key, problem] of problems) {
    if (isInDoubt(key, problem)) problems.set(key, { ...problem, certain: false });
  }
}

/** A fixed pseudo-random sequence, so that results repeat. */
function coinTosses(): () => boolean {
  let state = 1;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) | 0;
    return state < 0;
  };
}
