import type { Unknown } from '../python/values.ts';

/** The guesses that led to a point in the template, innermost first. */
export interface GuessPath {
  readonly question: Unknown;
  readonly answer: boolean;
  readonly outer: GuessPath | undefined;
}

/** Truth values for unknown values, free of the contradictions that we can see. */
export class Answers {
  private readonly byId = new Map<number, boolean>();
  private readonly matchedSubjects = new Set<number>();

  get({ id, subject, opposite }: Unknown): boolean | undefined {
    if (opposite) {
      const answer = this.get(opposite);
      return answer === undefined ? undefined : !answer;
    }
    return this.byId.get(id) ?? (subject !== undefined && this.matchedSubjects.has(subject) ? false : undefined);
  }

  set({ id, subject, opposite }: Unknown, answer: boolean): void {
    if (opposite) {
      this.set(opposite, !answer);
      return;
    }
    this.byId.set(id, answer);
    if (subject !== undefined && answer) this.matchedSubjects.add(subject);
  }

  /** Takes on all the guesses along `path`, unless one contradicts what is here. */
  adopt(path: GuessPath | undefined): boolean {
    const steps: GuessPath[] = [];
    for (let step = path; step; step = step.outer) steps.unshift(step);
    if (steps.some(({ question, answer }) => this.get(question) === !answer)) return false;
    for (const { question, answer } of steps) this.set(question, answer);
    return true;
  }
}

/** Plans renderings so that few of them take each condition in the source both ways. */
export class Coverage {
  private readonly taken = new Set<string>();
  private readonly missing = new Map<string, GuessPath>();

  /** Notes that the condition at `site` went as the innermost step of `path` says. */
  record(site: string, path: GuessPath): void {
    const outcome = `${site} ${String(path.answer)}`;
    if (this.taken.has(outcome)) return;
    this.taken.add(outcome);
    this.missing.delete(outcome);
    const other = `${site} ${String(!path.answer)}`;
    if (!this.taken.has(other)) this.missing.set(other, { ...path, answer: !path.answer });
  }

  /** Answers that reach as many untaken branches as can go together. Each branch is tried once. */
  nextPlan(): Answers | undefined {
    if (this.missing.size === 0) return undefined;
    const plan = new Answers();
    for (const [outcome, path] of this.missing) {
      if (plan.adopt(path)) this.missing.delete(outcome);
    }
    return plan;
  }
}
