import { readFileSync } from 'node:fs';
import { Ajv } from 'ajv';
import { expect, it } from 'vitest';

const read = (path) => JSON.parse(readFileSync(new URL(path, import.meta.url), 'utf8'));

it.each(['faults', 'plain-jinja', 'shellcheck'])('%s.json matches its schema', (name) => {
  const validate = new Ajv({ allErrors: true }).compile(read(`../formats/scripts-${name}.schema.json`));
  validate(read(`${name}.json`));
  expect(validate.errors).toBeNull();
});
