import { LimitReached } from './failures.ts';

/** A step is one node evaluated, one item handled or a few characters copied. */
export const MAX_STEPS = 12_000_000;
const MAX_ITEMS = 2_000_000;
const MAX_CHARACTERS = 16_000_000;
const CHARACTERS_PER_STEP = 32;

// Rendering is synchronous, so one meter can serve every operation without being handed to each.
let steps = 0;

export function resetBudget(): void {
  steps = 0;
}

export function stepsSpent(): number {
  return steps;
}

export function spend(count: number): void {
  steps += count;
  if (steps > MAX_STEPS) throw new LimitReached('the template takes more than 12 million steps');
}

/** Call before building a collection. */
export function spendOnItems(count: number): void {
  if (count > MAX_ITEMS) throw new LimitReached('the template builds a list of more than 2 million items');
  spend(Math.max(count, 0));
}

export function checkTextLength(length: number): void {
  if (length > MAX_CHARACTERS) throw new LimitReached('the template builds a text of more than 16 million characters');
}

/** Call before building or scanning a string. */
export function spendOnText(length: number): void {
  checkTextLength(length);
  spend(Math.max(length, 0) / CHARACTERS_PER_STEP);
}
