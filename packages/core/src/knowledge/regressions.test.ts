import { describe, expect, it } from 'vitest';
import daemons from '../../data/curated/daemons.json' with { type: 'json' };
import states from '../../data/curated/states.json' with { type: 'json' };
import configNames from '../../data/generated/config-names.json' with { type: 'json' };
import { findModule, moduleNames } from './modules.ts';
import { knownReleases } from './releases.ts';
import { targetFor } from './target.ts';
import { inRange, parseRange } from './version.ts';

// A record with a misspelt name, or a range that holds no release, would never be reported.

/** A range may begin after the newest release that was read, whose facts then apply. */
const versionsIn = (range) => [
  ...knownReleases().flatMap(({ version }) => (inRange(version, range) ? version : [])),
  ...parseRange(range).flatMap(({ from }) => (from ? targetFor(from).version : [])),
];

function hasFunction(pattern, version) {
  const [kind] = pattern.split('.');
  const fits = (name) => (pattern.endsWith('*') ? name.startsWith(pattern.slice(0, -1)) : name === pattern);
  return moduleNames(kind, version).some((module) =>
    [...findModule(kind, module, version).functions].some((name) => fits(`${kind}.${module}.${name}`)),
  );
}

describe.each([...states.regressions, ...states.changes])('$id', ({ functions, releases }) => {
  it.each(functions)('names %s, which a release in its range has', (pattern) => {
    expect(versionsIn(releases).some((version) => hasFunction(pattern, version))).toBe(true);
  });
});

it.each(daemons.regressions)('finds $option in a $daemon of $releases', ({ daemon, option, releases }) => {
  expect(versionsIn(releases)).not.toEqual([]);
  expect(configNames[daemon]).toContain(option);
});
