import { spend } from './budget.ts';
import { Callable, Container, Sequence, Unknown, type Value } from './values.ts';

/** Makes unknown everything that could be changed through these values. */
export function forget(values: Iterable<Value>): void {
  const pending = [...values];
  const seen = new Set<Value>();
  for (let value = pending.pop(); value !== undefined; value = pending.pop()) {
    spend(1);
    if (typeof value !== 'object' || seen.has(value)) continue;
    seen.add(value);
    if (value instanceof Unknown) {
      for (const origin of value.origins) pending.push(origin);
      value.origins = [];
    } else if (value instanceof Callable && value.receiver) {
      pending.push(value.receiver);
    } else if (value instanceof Container) {
      if (!(value instanceof Sequence) || value.type === 'list' || value.type === 'generator') value.forgotten = true;
      for (const child of value.children()) pending.push(child);
    }
  }
}
