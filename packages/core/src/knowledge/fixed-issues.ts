import curated from '../../data/curated/fixed-issues.json' with { type: 'json' };
import generated from '../../data/generated/fixed-issues.json' with { type: 'json' };
import { rangeOfName } from './module-records.ts';
import { intervalAround, type Version } from './version.ts';

/** If `version` is known to have the fix for an issue or pull request of Salt's, the release that brought it. */
export function releaseThatFixed(issue: number, version: Version): Version | undefined {
  const range =
    curated.fixed.find(({ number }) => number === issue)?.releases ?? rangeOfName(generated.fixed, String(issue));
  return range === undefined ? undefined : intervalAround(version, range)?.from;
}
