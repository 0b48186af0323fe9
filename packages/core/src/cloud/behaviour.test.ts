import { Ajv } from 'ajv';
import { expect, it } from 'vitest';
import loading from '../../data/curated/cloud-loading.json' with { type: 'json' };
import schema from '../../data/formats/cloud-loading.schema.json' with { type: 'json' };
import { knownReleases } from '../knowledge/releases.ts';
import { parseRange } from '../knowledge/version.ts';

it('has data that fits its schema', () => {
  const validate = new Ajv().compile(schema);
  validate(loading);
  expect(validate.errors).toBeNull();
});

it('bounds each trait by real releases', () => {
  const bounds = Object.values(loading.traits).flatMap(({ releases }) =>
    parseRange(releases).flatMap(({ from, until }) => [from ?? [], until ?? []].flat()),
  );
  expect(knownReleases().map(({ version }) => version)).toEqual(expect.arrayContaining(bounds));
});
