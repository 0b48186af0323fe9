import { remember } from '../collections.ts';
import type { Condition, Fact, Level, SettingTest } from '../knowledge/faults.ts';
import { isScalar, isTruthy, type Entry, type Value } from '../syntax/yaml/value.ts';
import { isStandIn } from './stand-ins.ts';

/** True, false, or undefined where it hangs on something that we cannot see. */
export type Truth = boolean | undefined;

export interface Situation {
  settings(level: Level): Value | undefined;
  fact(name: Fact): Truth;
  /** Whether nothing can be said of a top-level setting, not even that it is there. */
  varies?(setting: string): boolean;
}

const patterns = new Map<string, RegExp>();
const paths = new Map<string, readonly string[]>();

export function holds(condition: Condition, situation: Situation): Truth {
  if ('all' in condition) return not(some(condition.all, (part) => not(holds(part, situation))));
  if ('any' in condition) return some(condition.any, (part) => holds(part, situation));
  if ('not' in condition) return not(holds(condition.not, situation));
  if ('fact' in condition) return situation.fact(condition.fact);
  if (situation.varies?.(stepsOf(condition.setting)[0] ?? '')) return undefined;
  const found = follow(situation.settings(condition.in ?? 'effective'), condition.setting);
  if (found === 'unknown') return undefined;
  if (found === 'absent' || found.value.kind === 'null') return condition.is === 'unset' || condition.is === 'falsy';
  if (condition.is === 'set' || condition.is === 'unset') return condition.is === 'set';
  return isStandIn(found.value) ? undefined : passes(found.value, condition, situation);
}

/** The entry at a dotted path, if it is there. */
export function entryAt(root: Value | undefined, path: string): Entry | undefined {
  const found = follow(root, path);
  return typeof found === 'string' ? undefined : found.entry;
}

function follow(root: Value | undefined, path: string): { value: Value; entry?: Entry } | 'absent' | 'unknown' {
  if (!root) return 'unknown';
  let value = root;
  let entry: Entry | undefined;
  for (const name of stepsOf(path)) {
    if (value.kind !== 'mapping') return isStandIn(value) ? 'unknown' : 'absent';
    entry = value.entries.get(name);
    if (!entry) return value.open ? 'unknown' : 'absent';
    ({ value } = entry);
  }
  return { value, entry };
}

function passes(value: Value, test: SettingTest, situation: Situation): Truth {
  const { is, equals, oneOf = [equals], matches, someItem, someKey } = test;
  if (is === 'truthy') return isTruthy(value);
  if (is === 'falsy') return not(isTruthy(value));
  if (is === 'number') return value.kind === 'integer' || value.kind === 'float';
  if (is) return value.kind === is;
  if (isScalar(value)) {
    return matches === undefined ? oneOf.some((wanted) => wanted === value.value) : pattern(matches).test(value.text);
  }
  if (value.kind === 'unknown') return undefined;

  const entries = value.kind === 'mapping' ? [...value.entries.values()] : [];
  const items = value.kind === 'list' ? value.items : entries.map((entry) => entry.value);
  let truth: Truth;
  if (someItem) {
    truth = some(items, (item) => holds(someItem, { settings: () => item, fact: (name) => situation.fact(name) }));
  } else if (someKey !== undefined) truth = entries.some(({ name }) => pattern(someKey).test(name));
  else return false;
  return truth === false && value.open ? undefined : truth;
}

function stepsOf(path: string): readonly string[] {
  return remember(paths, path, () => (path === '' ? [] : path.split('.')));
}

function pattern(source: string): RegExp {
  return remember(patterns, source, () => new RegExp(source));
}

function some<Item>(items: readonly Item[], test: (item: Item) => Truth): Truth {
  let truth: Truth = false;
  for (const item of items) {
    const result = test(item);
    if (result) return true;
    if (result === undefined) truth = undefined;
  }
  return truth;
}

function not(truth: Truth): Truth {
  return truth === undefined ? undefined : !truth;
}
