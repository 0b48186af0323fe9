import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { idReport } from '@salt-lint/core';
import { requestFor } from '@salt-lint/core/testing';
import { expect, it } from 'vitest';
import { ROOT, saltLintJson } from './support/command.ts';

const CASES = join(ROOT, 'test', 'cases', 'minion-id');
const read = (name) => JSON.parse(readFileSync(join(CASES, name), 'utf8'));
const ambiguous = read('ambiguous.json');
const hostsOf = (...args) => saltLintJson(['ids', '--inventory', 'inventory.json', ...args], CASES).hosts;

it.each(Object.entries(read('expected.json')))('derives what Salt %s does', (saltVersion, expected) => {
  const inventory = [{ path: '/inventory.json', read: () => readFileSync(join(CASES, 'inventory.json')) }];
  const { fleet } = idReport({ ...requestFor([], { files: {} }), inventory, saltVersion });
  const decided = fleet.forecasts.filter(({ after }) => after.status !== 'undecided');
  expect(Object.fromEntries(decided.map(({ host, after }) => [host.name, after.id]))).toEqual(expected);
});

it.each(Object.entries(ambiguous))('lists the candidates where the facts do not decide on %s', (release, expected) => {
  const undecided = hostsOf('--salt-version', release).filter(({ status }) => status === 'undecided');
  expect(Object.fromEntries(undecided.map(({ name, id, candidates }) => [name, [id, new Set(candidates)]]))).toEqual(
    Object.fromEntries(Object.entries(expected).map(([name, candidates]) => [name, [null, new Set(candidates)]])),
  );
});

it.each(read('upgrades.json'))('follows $host from $from to $to', ({ from, to, host, ...ids }) => {
  expect(hostsOf('--from', from, '--to', to).find(({ name }) => name === host)).toMatchObject(ids);
});
