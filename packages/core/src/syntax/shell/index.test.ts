import { expect, test } from 'vitest';
import { SourceFile } from '../../source/source-file.ts';
import { parseShell, parseShellText, walkShell } from './index.ts';

test('parses a file once', () => {
  const file = new SourceFile('/a.sh', 'echo a\n');
  expect(parseShell(file)).toBe(parseShell(file));
  expect(parseShell(file).errors).toEqual([]);
});

test('finds an error inside a substitution', () => {
  const text = 'echo ok\nx=$(if true; then)\n';
  expect(parseShellText(text).errors[0]?.offset).toBeGreaterThan(text.indexOf('$('));
});

test('reports nesting that is too deep as an error', () => {
  expect(parseShellText('( '.repeat(20_000)).errors).not.toEqual([]);
});

test('places what is inside escaped backticks at the backticks', () => {
  const text = 'true; x=`echo \\`inner\\``';
  const places: string[] = [];
  walkShell(parseShellText(text).script, (node, place) => {
    if (node.type === 'Word' && node.value === 'inner') places.push(text.slice(place.pos, place.end));
  });
  expect(places).toEqual(['`echo \\`inner\\``']);
});
