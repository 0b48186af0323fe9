import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { findingsOf } from '@salt-lint/core/testing';
import { rules } from '@salt-lint/rules';
import { expect, it } from 'vitest';
import { parse } from 'yaml';
import { ROOT } from './support/command.ts';

const examples = parse(readFileSync(join(ROOT, 'packages/core/data/faults/examples.yaml'), 'utf8'), {
  maxAliasCount: -1,
});

it.each(Object.entries(examples))('finds %s in its example, and not in the near miss', (id, example) => {
  const { version, from, python, hit, miss, missVersion } = example;
  const faultsIn = (files, release) =>
    findingsOf(rules, { files, version: release, from, python }).map(({ variety }) => variety);
  expect(faultsIn(hit, version)).toContain(id);
  if (miss) expect(faultsIn(miss, version)).not.toContain(id);
  if (missVersion) expect(faultsIn(hit, missVersion)).not.toContain(id);
});
