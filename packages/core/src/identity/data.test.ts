import { readFileSync } from 'node:fs';
import { Ajv } from 'ajv';
import { expect, it } from 'vitest';
import { knownReleases } from '../knowledge/releases.ts';
import { compareVersions, parseRange } from '../knowledge/version.ts';
import { eras } from './derivation/eras.ts';

const read = (path) => JSON.parse(readFileSync(new URL(`../../data/${path}`, import.meta.url), 'utf8'));
const versions = knownReleases().map(({ version }) => version);

it.each(['minion-id', 'targeting'])('%s.json matches its schema', (name) => {
  const validate = new Ajv({ allErrors: true }).compile(read(`formats/curated-${name}.schema.json`));
  validate(read(`curated/${name}.json`));
  expect(validate.errors).toBeNull();
});

it('starts the eras at known releases, in order, from the first one on', () => {
  const firsts = eras().map(({ first }) => first);
  expect(firsts).toEqual(versions.filter((version) => firsts.includes(version)).sort(compareVersions));
  expect(firsts[0]).toBe(versions[0]);
});

it('has each era change every trait that it sets', () => {
  const idle = read('curated/minion-id.json').eras.flatMap(({ first, sets }, index) =>
    Object.keys(sets).flatMap((trait) => (eras()[index - 1][trait] === sets[trait] ? `${first} ${trait}` : [])),
  );
  expect(idle).toEqual([]);
});

it('bounds the targeting traits by known releases', () => {
  const bounds = Object.values(read('curated/targeting.json').traits)
    .flatMap(({ releases }) => parseRange(releases))
    .flatMap(({ from, until }) => [from, until].filter(Boolean));
  expect(versions).toEqual(expect.arrayContaining(bounds));
});
