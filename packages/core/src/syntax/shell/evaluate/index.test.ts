import { expect, it } from 'vitest';
import { parseShellText } from '../index.ts';
import { evaluate } from './index.ts';

const FILES = { '/etc/os-release': { kind: 'file', text: 'ID="toy"\n' }, '/tmp/flag': 'absent' };
const nothing = () => undefined;
const host = {
  dialect: 'dash',
  environment: {},
  file: (path) => FILES[path],
  list: nothing,
  run: nothing,
  hasCommand: nothing,
};

function run(source) {
  const { ending, offset, shell } = evaluate(parseShellText(source).script, [], host);
  return { ...ending, line: source.slice(0, offset).split('\n').length, output: shell.terminal.text };
}

it('carries on past an unknown that decides nothing', () => {
  expect(run('a=$(curl x)\nb="$a"\necho done')).toMatchObject({ kind: 'end-of-script', status: 0, output: 'done\n' });
});

it.each([
  ['a test', '[ "$a" = x ] && exit 1'],
  ['a case', 'case $a in x) exit 1;; esac'],
  ['a filter', 'if echo "$a" | tr a b | grep -q b; then :; fi'],
  ['a list', 'for b in $a; do :; done'],
  ['a command', '$a'],
  ['eval', 'eval "$a"'],
  ['arithmetic', 'b=$((a + 1))'],
])('gives the origin of an unknown that decides %s', (_, use) => {
  expect(run(`:\na=$(curl x)\n${use}`)).toMatchObject({ kind: 'unmodelled', what: 'the command "curl"', line: 2 });
});

it('reads and writes files only in its model', () => {
  const { output } = run('. /etc/os-release; echo $ID > /tmp/flag; echo more >> /tmp/flag; cat /tmp/flag');
  expect(output).toBe('toy\nmore\n');
  expect(FILES['/tmp/flag']).toBe('absent');
});

it('forgets a file that an unmodelled program may have changed', () => {
  expect(run('cp x /tmp/flag\n[ -f /tmp/flag ] || exit 1')).toMatchObject({ kind: 'unmodelled', line: 2 });
});

it.each([
  ['an idle loop', ':\nwhile :; do sleep 1; done', { kind: 'endless', certain: true, line: 2 }],
  ['a counting loop', 'i=0\nuntil false; do i=$((i + 1)); done', { kind: 'endless', certain: false, line: 2 }],
  ['a loop that waits', ':\nuntil [ -f /tmp/flag ]; do sleep 1; done', { kind: 'unmodelled', line: 2 }],
  ['recursion', 'f() { f; }; f', { kind: 'endless', certain: false }],
  ['recursion through eval', 'a=\'eval "$a"\'; eval "$a"', { kind: 'endless' }],
  ['doubling text', 'a=x; while :; do a=$a$a; done', { kind: 'too-large' }],
  ['doubling arguments', 'set -- ""; while :; do set -- "$@" "$@"; done', { kind: 'too-large' }],
  ['an explosive expression', `echo ${'a'.repeat(60)} | grep -E '(a*)*b'`, { kind: 'too-large' }],
  ['an explosive glob', `case ${'a'.repeat(90)} in ${'*a'.repeat(12)}b) ;; esac`, { kind: 'too-large' }],
  ['nested repeats', "echo a | grep -E '((a?){9999}){9999}b'", { kind: 'too-large' }],
])('comes to an end on %s', (_, source, ending) => {
  expect(run(source)).toMatchObject(ending);
});

it('does not take a long loop that ends for an endless one', () => {
  expect(run('i=0; while [ $i -lt 2000 ]; do i=$((i + 1)); done; echo $i').output).toBe('2000\n');
});
