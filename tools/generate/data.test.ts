import { readFileSync } from 'node:fs';
import { Ajv } from 'ajv';
import { expect, it } from 'vitest';

const read = (path) => JSON.parse(readFileSync(new URL(`../../packages/core/data/${path}`, import.meta.url), 'utf8'));

it.each([
  'curated/bootstrap-failures',
  'curated/drivers',
  'curated/platforms',
  'curated/releases',
  'generated/bootstrap',
  'generated/cloud',
  'generated/config-names',
  'generated/driver-index',
  'generated/drivers',
  'generated/releases',
])('%s.json matches its schema', (file) => {
  const validate = new Ajv({ allErrors: true }).compile(read(`formats/${file.replace('/', '-')}.schema.json`));
  validate(read(`${file}.json`));
  expect(validate.errors).toBeNull();
});

it('curates only drivers and releases that were generated', () => {
  const { removals, profileRules } = read('curated/drivers.json');
  const replacements = Object.values(removals).flatMap(({ replacement }) =>
    replacement.extension ? [] : [replacement.driver],
  );
  expect(Object.keys(read('generated/driver-index.json').names)).toEqual(
    expect.arrayContaining([...Object.keys(removals), ...replacements, ...profileRules.map(({ driver }) => driver)]),
  );
  expect(read('generated/releases.json').versions).toEqual(
    expect.arrayContaining(read('curated/releases.json').standIns.map(({ version }) => version)),
  );
});
