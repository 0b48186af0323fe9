import type { Budget } from '../budget.ts';
import type { Pattern } from './tree.ts';

/*
 * A script's patterns never reach JavaScript's own engine, which cannot be stopped and which takes the first
 * alternative where POSIX takes the longest.
 */

export interface Match {
  readonly start: number;
  readonly end: number;
  /** The start and the end of each group, from index 2 on; -1 for one that took no part. */
  readonly bounds: readonly number[];
}

interface Attempt {
  readonly text: string;
  readonly budget: Budget;
  readonly bounds: number[];
  /** Told of each way to match; returns true to look no further. */
  accept(end: number): boolean;
}

type Step = (at: number, attempt: Attempt) => boolean;

const MAX_GROUPS = 10;

export class Matcher {
  private readonly first: Step;

  /** @param longest POSIX's rule, rather than Perl's. */
  constructor(
    pattern: Pattern,
    private readonly longest = true,
  ) {
    this.first = compile(pattern, (at, attempt) => attempt.accept(at));
  }

  /** The leftmost match at or after `from`. */
  find(text: string, budget: Budget, from = 0): Match | undefined {
    const bounds = new Array<number>(2 * MAX_GROUPS).fill(-1);
    const found: { best?: Match } = {};
    const accept = (end: number): boolean => {
      if (end > (found.best?.end ?? -1)) found.best = { start: bounds[0] ?? 0, end, bounds: [...bounds] };
      return !this.longest || end === text.length;
    };
    const attempt = { text, budget, bounds, accept };
    for (let start = from; start <= text.length && !found.best; start++) {
      budget.match(1);
      bounds[0] = start;
      this.first(start, attempt);
    }
    return found.best;
  }

  matchesWhole(text: string, budget: Budget): boolean {
    budget.match(1);
    return this.first(0, { text, budget, bounds: [], accept: (end) => end === text.length });
  }
}

export function groupText(text: string, { start, end, bounds }: Match, index: number): string {
  if (index === 0) return text.slice(start, end);
  const from = bounds[2 * index] ?? -1;
  return from < 0 ? '' : text.slice(from, bounds[2 * index + 1]);
}

function compile(pattern: Pattern, next: Step): Step {
  switch (pattern.kind) {
    case 'character': {
      const { test } = pattern;
      return (at, attempt) => {
        if (at >= attempt.text.length || !test(attempt.text.charCodeAt(at))) return false;
        attempt.budget.match(1);
        return next(at + 1, attempt);
      };
    }
    case 'sequence':
      return pattern.items.reduceRight((rest, item) => compile(item, rest), next);
    case 'choice': {
      const branches = pattern.items.map((item) => compile(item, next));
      return (at, attempt) => {
        attempt.budget.match(branches.length);
        return branches.some((branch) => branch(at, attempt));
      };
    }
    case 'repeat':
      return compileRepeat(pattern, next);
    case 'group':
      return recording(2 * pattern.index, compile(pattern.item, recording(2 * pattern.index + 1, next)));
    case 'keep':
      return recording(0, next);
    case 'backreference':
      return (at, attempt) => {
        const [from = -1, until] = attempt.bounds.slice(2 * pattern.index);
        const wanted = attempt.text.slice(from, until);
        attempt.budget.match(wanted.length + 1);
        return from >= 0 && attempt.text.startsWith(wanted, at) && next(at + wanted.length, attempt);
      };
    case 'start':
      return (at, attempt) => at === 0 && next(at, attempt);
    case 'end':
      return (at, attempt) => at === attempt.text.length && next(at, attempt);
    case 'boundary':
      return (at, attempt) =>
        /\w/.test(attempt.text.charAt(at - 1)) !== /\w/.test(attempt.text.charAt(at)) && next(at, attempt);
  }
}

function recording(slot: number, next: Step): Step {
  return (at, attempt) => {
    const earlier = attempt.bounds[slot] ?? -1;
    attempt.bounds[slot] = at;
    const done = next(at, attempt);
    attempt.bounds[slot] = earlier;
    return done;
  };
}

function compileRepeat({ item, min, max }: Extract<Pattern, { kind: 'repeat' }>, next: Step): Step {
  if (item.kind === 'character') {
    return (at, attempt) => {
      const limit = Math.min(attempt.text.length, at + max);
      let end = at;
      while (end < limit && item.test(attempt.text.charCodeAt(end))) end++;
      attempt.budget.match(end - at + 1);
      for (; end >= at + min; end--) if (next(end, attempt)) return true;
      return false;
    };
  }
  // The round being matched. It is put back on the way out, since matching backtracks into earlier rounds.
  let round = { count: 0, start: -1 };
  const again = (count: number, at: number, attempt: Attempt): boolean => {
    attempt.budget.match(1);
    const outer = round;
    round = { count, start: at };
    const done = count < max && body(at, attempt);
    round = outer;
    return done || (count >= min && next(at, attempt));
  };
  const body: Step = compile(item, (at, attempt) =>
    at === round.start && round.count >= min ? next(at, attempt) : again(round.count + 1, at, attempt),
  );
  return (at, attempt) => again(0, at, attempt);
}
