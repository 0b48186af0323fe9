import { Ajv } from 'ajv';
import { expect, it } from 'vitest';
import data from '../../data/curated/templates.json' with { type: 'json' };
import schema from '../../data/formats/curated-templates.schema.json' with { type: 'json' };
import { supplyOf } from './facts.ts';

it('has data that matches its schema', () => {
  const validate = new Ajv({ allErrors: true }).compile(schema);
  validate(data);
  expect(validate.errors).toBeNull();
});

it('knows both suppliers of a filter that Salt and Jinja have', () => {
  expect(supplyOf('filter', 'tojson')).toEqual({ salt: '>=2018.3.3', jinja: '2.9' });
});
