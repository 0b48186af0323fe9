import { OutOfBudget } from './stops.ts';

// Each is several times what a real bootstrap script needs.
export const MAX_STEPS = 25_000;
export const MAX_CALL_DEPTH = 100;
const MAX_CHARACTERS = 8_000_000;
const MAX_MATCHING = 2_000_000;

/** Bounds one run. Text is counted as it is made and never given back, which bounds time as well as memory. */
export class Budget {
  private steps = 0;
  private characters = 0;
  private matching = 0;

  step(): void {
    if (++this.steps > MAX_STEPS) throw new OutOfBudget('steps');
  }

  allocate(characters: number): void {
    if ((this.characters += characters) > MAX_CHARACTERS) throw new OutOfBudget('memory');
  }

  match(steps: number): void {
    if ((this.matching += steps) > MAX_MATCHING) throw new OutOfBudget('matching');
  }
}
