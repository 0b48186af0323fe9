import { expect, test } from 'vitest';
import { rememberSome } from './collections.ts';

test('rememberSome makes a value once', () => {
  const store = new Map<string, object>();
  expect(rememberSome(store, 'a', () => ({}))).toBe(rememberSome(store, 'a', () => ({})));
});

test('rememberSome stays small however many keys it is given', () => {
  const store = new Map<string, number>();
  const numbers = Array.from({ length: 12_000 }, (_, index) => index);
  expect(numbers.map((number) => rememberSome(store, String(number), () => number))).toEqual(numbers);
  expect(store.size).toBeLessThanOrEqual(5000);
});
