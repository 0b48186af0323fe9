import { checkTextLength, spend, spendOnText } from '../python/budget.ts';
import { Unmodelled } from '../python/failures.ts';
import { repr, str } from '../python/print.ts';
import { Callable, Container, Unknown, type Sketch, type Value } from '../python/values.ts';
import { UNKNOWN_TEXT } from '../unknown-text.ts';

const STEPS_PER_UNKNOWN = 12;

/** The text of a value, as far as it is known. */
export function sketchOf(value: Value): Sketch {
  if (value instanceof Unknown) return value.sketch ?? { text: UNKNOWN_TEXT, gaps: [] };
  try {
    return { text: str(value), gaps: [] };
  } catch (error) {
    if (!(error instanceof Unmodelled)) throw error;
    return { text: UNKNOWN_TEXT, gaps: [] };
  }
}

export function joinSketches(parts: readonly Sketch[]): Sketch {
  let text = '';
  const gaps: number[] = [];
  for (const part of parts) {
    checkTextLength(text.length + part.text.length);
    spend(part.gaps.length);
    for (const gap of part.gaps) gaps.push(text.length + gap);
    text += part.text;
  }
  return { text, gaps };
}

/** Makes unknown values, and gives the same id to those that are computed alike, in this rendering or another. */
export class Unknowns {
  private readonly ids: Map<string, number>;
  private readonly freshCounts = new Map<string, number>();

  /** `ids` is shared by all renderings of a template. */
  constructor(ids: Map<string, number>) {
    this.ids = ids;
  }

  /** The result of `operation` on `operands`, any of which it may share contents with. */
  derive(operation: string, operands: readonly Value[] = []): Unknown {
    const recipe = `${operation}(${operands.map((operand) => this.identify(operand)).join()})`;
    spend(STEPS_PER_UNKNOWN);
    spendOnText(recipe.length);
    let id = this.ids.get(recipe);
    if (id === undefined) this.ids.set(recipe, (id = this.ids.size));
    const unknown = new Unknown(id);
    unknown.origins = operands.filter(mayShareContents);
    return unknown;
  }

  /** A value unrelated to any other. */
  fresh(label: string, origins: readonly Value[] = []): Unknown {
    const count = this.freshCounts.get(label) ?? 0;
    this.freshCounts.set(label, count + 1);
    const unknown = this.derive(`${label} #${count}`);
    unknown.origins = origins.filter(mayShareContents);
    return unknown;
  }

  negate(value: Unknown): Unknown {
    const negation = this.derive('not', [value]);
    negation.opposite = value;
    return negation;
  }

  /** A plain string when all of it is known. */
  fromSketch(sketch: Sketch, identify: () => Unknown): Value {
    spendOnText(sketch.text.length);
    if (sketch.gaps.length === 0 && !sketch.text.includes(UNKNOWN_TEXT)) return sketch.text;
    const unknown = identify();
    unknown.sketch = sketch;
    unknown.origins = [];
    return unknown;
  }

  /** Swaps a container that we have lost track of for an unknown value. */
  settle(value: Value): Value {
    if (!(value instanceof Container && value.stale)) return value;
    value.standIn ??= this.fresh('forgotten', [value]);
    return value.standIn;
  }

  private identify(value: Value): string {
    if (value instanceof Unknown) return `#${value.id}`;
    if (typeof value === 'string') return `${value.length}:${value}`;
    try {
      return repr(value);
    } catch (error) {
      if (!(error instanceof Unmodelled)) throw error;
      return `#${this.fresh('opaque').id}`;
    }
  }
}

function mayShareContents(value: Value): boolean {
  if (value instanceof Unknown) return value.origins.length > 0;
  return value instanceof Container || (value instanceof Callable && value.receiver !== undefined);
}
