import fc from 'fast-check';
import { expect, it } from 'vitest';
import { inRange } from '../../packages/core/src/knowledge/version.ts';
import { rangeWhere } from './ranges.ts';

const releases = ['2019.2.8', '3006.8', '3006.9', '3007.0', '3007.2'].map((version) => ({ version }));
const rangeOf = (versions) => rangeWhere(releases, ({ version }) => versions.includes(version));

it('writes a change that reached two lines, and leaves the ends open', () => {
  expect(rangeOf(['3006.9', '3007.2'])).toBe('>=3006.9 <3007.0 || >=3007.2');
  expect(rangeOf(['2019.2.8'])).toBe('<3006.8');
  expect(rangeWhere(releases, () => true)).toBe('*');
});

it('holds exactly the chosen releases', () => {
  const versions = releases.map(({ version }) => version);
  fc.assert(
    fc.property(fc.subarray(versions, { minLength: 1 }), (chosen) => {
      expect(versions.filter((version) => inRange(version, rangeOf(chosen)))).toEqual(chosen);
    }),
  );
});
