import { sharedOptions } from '../knowledge/drivers.ts';
import type { Condition } from '../knowledge/faults.ts';
import type { Entry } from '../syntax/yaml/value.ts';
import { nearestName } from '../wording/suggest.ts';
import type { CloudConfig } from './config.ts';
import { holdsFor } from './fault-situations.ts';
import type { Machine } from './machines.ts';

export interface Slip {
  readonly entry: Entry;
  readonly meant: string;
}

/** A misspelt key that is all that sets off a fault: spelt right, the condition would not hold. */
export function slipBehind(condition: Condition, machine: Machine, config: CloudConfig): Slip | undefined {
  const { settings, provider } = machine;
  const options = provider?.driver?.facts?.options;
  const unread = [...settings.entries.keys()].filter((name) => !options?.has(name) && !sharedOptions().has(name));
  for (const meant of options && unread.length > 0 ? settingsIn(condition) : []) {
    const entry = settings.entries.has(meant) ? undefined : settings.entries.get(nearestName(meant, unread) ?? '');
    if (!entry) continue;
    const mended = { ...settings, entries: new Map(settings.entries).set(meant, entry) };
    if (!holdsFor(condition, machine, config, mended)) return { entry, meant };
  }
  return undefined;
}

function settingsIn(condition: Condition): string[] {
  if ('all' in condition) return condition.all.flatMap(settingsIn);
  if ('any' in condition) return condition.any.flatMap(settingsIn);
  if ('not' in condition) return settingsIn(condition.not);
  return 'setting' in condition ? [condition.setting] : [];
}
