import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { expect, it } from 'vitest';
import { makeTree, ROOT, saltLintJson } from './support/command.ts';

const CASES = join(ROOT, 'test', 'cases');
const folders = readdirSync(CASES, { recursive: true })
  .filter((path) => basename(path) === 'case.json')
  .map(dirname);

function fits({ file, line, message, help = '' }, { file: files = file, lines = [1, Infinity], mentions = [] }) {
  const text = `${message} ${help}`.toLowerCase();
  return (
    [files].flat().includes(file) &&
    line >= lines[0] &&
    line <= lines[1] &&
    mentions.every((word) => text.includes(word.toLowerCase()))
  );
}

it.each(folders)('agrees with Salt on %s', (folder) => {
  const {
    args,
    expect: expected = [],
    absent = [],
    clean,
  } = JSON.parse(readFileSync(join(CASES, folder, 'case.json'), 'utf8'));
  const tree = makeTree();
  cpSync(join(CASES, folder), tree, { recursive: true });
  const { findings, files } = saltLintJson(args, tree);
  const serious = findings.filter(({ severity }) => severity !== 'info');

  expect(files).not.toEqual([]);
  expect(expected.filter((wanted) => !serious.some((finding) => fits(finding, wanted)))).toEqual([]);
  expect(serious.filter((finding) => absent.some((unwanted) => fits(finding, unwanted)))).toEqual([]);
  if (clean) expect(findings.filter(({ severity }) => severity === 'error')).toEqual([]);
});
