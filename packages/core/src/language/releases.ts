import { knownReleases, lineOf } from '../knowledge/releases.ts';
import {
  compareVersions,
  inRange,
  parseRange,
  type Interval,
  type Version,
  type VersionRange,
} from '../knowledge/version.ts';
import { joinWords } from '../wording/phrases.ts';
import { paragraph, type Documentation } from './documentation.ts';
import type { Scene } from './scene.ts';

/** Which releases have a thing that needs all of `ranges`, and whether the user's is among them. */
export function releaseNote(scene: Scene, ranges: readonly VersionRange[] | undefined): Documentation {
  if (!ranges) return [];
  const intervals = merged(ranges.map(parseRange).reduce(intersect));
  if (intervals.length === 0) return [];
  const lacking = scene.targets.filter(({ version }) => !ranges.every((range) => inRange(version, range)));
  const labels = lacking.map(({ label, line }) => (scene.targets.length > 1 ? line : label));
  const absence = labels.length > 0 ? ` Not in Salt ${joinWords(labels, 'or')}.` : '';
  return paragraph(`Releases: ${intervals.map(intervalText).join(', ')}.${absence}`);
}

/** With no release named, a mark for what only some of the supported lines have. */
export function lineNote(scene: Scene, has: (version: Version) => boolean): string | undefined {
  const having = scene.targets.filter(({ version }) => has(version));
  if (having.length === 0 || having.length === scene.targets.length) return undefined;
  return `${joinWords(having.map(({ line }) => line))} only`;
}

export function details(...parts: (string | false | undefined)[]): string | undefined {
  return parts.filter(Boolean).join(', ') || undefined;
}

function intersect(left: readonly Interval[], right: readonly Interval[]): Interval[] {
  const sorted = (...versions: (Version | undefined)[]): Version[] =>
    versions.filter((version) => version !== undefined).sort(compareVersions);
  return left
    .flatMap((a) => right.map((b) => ({ from: sorted(a.from, b.from).at(-1), until: sorted(a.until, b.until)[0] })))
    .filter(({ from, until }) => from === undefined || until === undefined || compareVersions(from, until) < 0);
}

/** In order, with those that touch or overlap made one. */
function merged(intervals: readonly Interval[]): Interval[] {
  const result: Interval[] = [];
  for (const next of [...intervals].sort((a, b) => compareVersions(a.from ?? '0', b.from ?? '0'))) {
    const last = result.at(-1);
    if (!last || (last.until !== undefined && compareVersions(last.until, next.from ?? '0') < 0)) result.push(next);
    else if (last.until !== undefined && (next.until === undefined || compareVersions(last.until, next.until) < 0)) {
      result[result.length - 1] = { from: last.from, until: next.until };
    }
  }
  return result;
}

/** A range has no lower bound where it reaches back beyond the data on modules. */
function intervalText({ from, until }: Interval): string {
  if (until === undefined) return from === undefined ? 'all (the data begins at 2016.11)' : `${from} and later`;
  const last = knownReleases().findLast(({ version }) => compareVersions(version, until) < 0);
  const end = last && last.line !== lineOf(until) ? last.line : (last?.version ?? until);
  if (from === undefined) return `up to ${end}`;
  if (from === `${end}.0`) return end;
  return from === last?.version ? from : `${from} to ${end}`;
}
