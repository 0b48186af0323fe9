import { expect, it, vi } from 'vitest';
import { SourceFile } from '../source/source-file.ts';
import { Neighbourhood } from './neighbourhood.ts';

const defining = (path, standsAlone = false) => ({
  id: path,
  standsAlone,
  open: false,
  names: [{ name: 'lab', nameSpan: new SourceFile(path, '').start }],
  definitionsOf: () => [path],
});
const from = (directory, id = 'asker') => ({ id, directory });

it('finds the definition that shares most folders, and none in a tie', () => {
  const all = new Neighbourhood(['/t/a/p', '/t/ab/p', '/t/b/one/p', '/t/b/two/p'].map((path) => defining(path)));
  expect(all.nearest('lab', from('/t/a/deep'))).toEqual(['/t/a/p']);
  expect(all.nearest('lab', from('/t/b/one'))).toEqual(['/t/b/one/p']);
  expect(all.nearest('lab', from('/t/b'))).toEqual([]);
  expect(all.nearest('lab', from('/t/b/one', '/t/b/one/p'))).toEqual(['/t/b/two/p']);
  expect(all.nearest('other', from('/t'))).toBeUndefined();
});

it('looks on another drive', () => {
  expect(new Neighbourhood([defining('D:/p')]).nearest('lab', from('C:/t'))).toEqual(['D:/p']);
});

it('leaves the setups that stand alone out of its pieces', () => {
  const all = new Neighbourhood([defining('/t/a/p', true), defining('/t/b/p')]);
  expect(all.pieces().nearest('lab', from('/t/a'))).toEqual(['/t/b/p']);
});

it('looks at a few setups for each lookup, however many define the name', () => {
  const looked = vi.fn();
  const neighbours = Array.from({ length: 1000 }, (_, index) =>
    Object.defineProperty(defining(`/t/${index}/p`), 'id', { get: looked }),
  );
  const all = new Neighbourhood(neighbours);
  expect(all.nearest('lab', from('/t/7'))).toEqual(['/t/7/p']);
  expect(all.nearest('lab', from('/t'))).toEqual([]);
  expect(looked).toHaveBeenCalledTimes(4);
});
