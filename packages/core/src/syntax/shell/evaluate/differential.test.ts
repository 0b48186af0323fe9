import { spawnSync } from 'node:child_process';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parseShellText } from '../index.ts';
import { evaluate } from './index.ts';

const SEED = Number(process.env.SEED ?? 20240104);
const PROGRAMS = Number(process.env.PROGRAMS ?? 250);
const one = (...choices) => fc.constantFrom(...choices);
/** A template literal whose holes are generators. */
const gen = (texts, ...holes) =>
  fc.tuple(...holes).map((values) => texts.raw.reduce((all, text, index) => all + values[index - 1] + text));
const words = (word, maxLength) => fc.array(word, { minLength: 1, maxLength }).map((list) => list.join(' '));

const name = one('a', 'b', 'c');
const text = one(
  'x',
  '04',
  '4',
  '',
  'a b',
  ' a  b ',
  'a:b::c',
  ' : a :',
  'Red Hat 9.4',
  '22.04.1',
  'aab.ab',
  '-n',
  'x\\ty',
);
const glob = one('*', 'a*', '*.*', '?', '[0-9]*', '[!a]*', '*b', '"*"', '\\.*', '*[[:space:]]*', '$b', '"$b"', '.*');
const parameter = one('a', 'b', 'c', 'u', '1', '2');
const number = one('n', '$n', '2', '0', '010', '$#', '7');
const arithmetic = gen`$((${number} ${one('+', '-', '*', '/', '%', '<', '==', '&&', '||', '<<')} (${number} ${one('+', '>=', '|')} ${number})))`;
const expansion = fc.oneof(
  parameter.map((each) => `$${each}`),
  one('$#', '$?', '$*', '$@', '${#a}'),
  fc.tuple(parameter, one('-', ':-', '+', ':+'), one('d e', '"d e"', '$b', '')).map((parts) => `\${${parts.join('')}}`),
  fc.tuple(name, one('#', '##', '%', '%%'), glob).map((parts) => `\${${parts.join('')}}`),
  one('${u:=new}', '$(echo "$a"; exit 3)', '`echo $b`', '$(eval echo "\\$$v")'),
  arithmetic,
);
const word = fc.oneof(gen`'${text}'`, expansion, gen`"${expansion}"`, gen`p${expansion}"s"`, one('\\ z', '""'));
const operand = fc.oneof(gen`'${text}'`, gen`"${expansion}"`);
const condition = fc.oneof(
  gen`[ ${operand} ${one('=', '!=', '-eq', '-lt', '-ge')} ${operand} ]`,
  gen`test ${one('-z', '-n', '! -z', '')} ${operand}`,
  gen`[ -n "$a" ${one('-a', '-o')} "$b" = 4 ]`,
  one('true', 'false', 'command -v f >/dev/null', 'command -v no_such >/dev/null'),
);
const filter = one(
  "sed 's/^\\([0-9]*\\).*/\\1/g'",
  "sed -e 's/^/#/' -e 's/^#[^0-9]*\\([0-9]\\{1,2\\}\\(\\.[0-9]*\\)\\?\\).*$/<\\1>/'",
  "sed -E 's:[[:space:]]+:\\n:g'",
  "sed -E 's/(a|aa|aab)(\\.)?/[&\\1]/'",
  "sed 's/b*/-/g'",
  "sed -n '/a/p'",
  "sed -e '/^$/d' -e q",
  "sed 's/\\(.\\)\\1/\\1/'",
  "grep -E '^(a|[0-9]+)'",
  "grep -iv 'RED\\|x'",
  "grep -o '[a-c]\\+'",
  "grep -oP '\\.\\K\\w+'",
  'grep -c a',
  'grep -qx 4',
  "tr '[:upper:]' '[:lower:]'",
  "tr -s '[:space:]' '\\n'",
  'tr -d a-b',
  "tr -dc '0-9\\n'",
  'cut -d: -f2-',
  "cut -d ' ' -f 1,3",
  'cut -c 2',
  'sort',
  'sort -fu',
  'sort -rn',
  'uniq',
  'head -n 1',
  'tail -1',
  'wc -l',
  "awk '!x[$0]++'",
  "awk -F: '/a/ {print $2}'",
);
const simple = fc.oneof(
  gen`printf '<%s>' ${words(word, 3)}`,
  gen`echo ${words(word, 3)}`,
  gen`${name}=${word}`,
  gen`printf '%s\n' "$a" "$b" "$c" "$a" | ${filter} | ${one('cat', 'uniq')}`,
  gen`printf '%s\n' "$a" "$b" "$c" | ${filter}`,
  gen`set -- ${words(word, 3)}`,
  gen`f ${words(word, 2)}`,
  gen`echo "$a" | { IFS=${one("' '", ':', "': '", "''")} read ${one('', '-r')} b c; echo "$b|$c"; }`,
  one('shift', 'n=$((n + 1))', 'unset b', 'set -u', 'set -e', 'IFS=:', "IFS=': '", 'a=tmp f', 'echo "$?"', 'exit 3'),
  one("printf '%-3s|%03d|%%\\n' a 7", 'cat <<E\n$a \\$b "$c"\nE\n:', 'basename /x/y.sh .sh', 'dirname /x//y/'),
  condition,
);
const { block } = fc.letrec((tie) => ({
  block: fc.array(tie('statement'), { minLength: 1, maxLength: 3 }).map((list) => list.join('\n')),
  statement: fc.oneof(
    { maxDepth: 2 },
    { arbitrary: simple, weight: 8 },
    gen`if ${one('', '!')} ${condition}; then ${tie('block')}; else ${tie('block')}; fi`,
    gen`${condition} ${one('&&', '||')} ${simple} ${one('&&', '||')} ${simple}`,
    gen`for c in ${words(word, 2)}; do ${condition} && ${one('break', 'continue')}; ${tie('block')}; done`,
    gen`case ${operand} in ${glob}) ${tie('block')};; ${glob}|${glob}) echo other; esac`,
    gen`( ${tie('block')} )`,
    gen`${name}=$( ${tie('block')} )`,
    gen`printf '1\n2\n' | while read -r c; do ${tie('block')}; done`,
  ),
}));
const functionBody = one(
  'echo "f$#$1"',
  'local a=in; b=$a; return 4',
  'for c; do return; done; false',
  'shift; echo $*',
);
const program = gen`set -f; n=1 v=b a='${text}' b='${text}' c=a; set -- '${text}' two; f() { ${functionBody}; }; ${block}; ${block}; echo "$?|$a|$c"`;
const options = gen`set -- ${words(one('-a', '-ab', '-b', '-bv', '-z', '--', 'v', '-', '-az', '-c'), 5)}; while getopts ${one(':ab:c', 'ab:c')} o; do case $o in b|:) echo "$OPTARG";; esac; echo "$o"; done; shift $((OPTIND - 1)); echo "$*"`;

function modelled(source, dialect) {
  const nothing = () => undefined;
  const host = { dialect, environment: {}, file: nothing, list: nothing, run: nothing, hasCommand: () => false };
  const { ending, shell } = evaluate(parseShellText(source).script, [], host);
  const output = shell.terminal.text;
  return ending.status >= 0 && !/[\uE000-\uF8FF]/.test(output) ? { status: ending.status, output } : undefined;
}

/** All in one process, each in a subshell of its own. */
function real(sources, [shell, ...flags]) {
  const input = sources.map((source) => `(\n${source}\n) </dev/null 2>/dev/null; printf '\\001%s\\002' $?`).join('\n');
  const env = { PATH: process.env.PATH, LC_ALL: 'C' };
  const results = spawnSync(shell, flags, { input, env, encoding: 'utf8' }).stdout.split('\x02').slice(0, -1);
  return results.map((result) => result.split('\x01')).map(([output, status]) => ({ status: Number(status), output }));
}

const hasGnuTools = spawnSync('sed', ['--version']).status === 0;

describe.each([
  ['dash', ['dash']],
  ['bash', ['bash', '--posix']],
])('against %s', (dialect, command) => {
  const isInstalled = spawnSync(command[0], ['-c', ':']).status === 0;
  // What Bash does after an error in a builtin or an expansion varies between its releases.
  const kinds = dialect === 'dash' ? { programs: program, 'option loops': options } : { 'option loops': options };

  it.runIf(isInstalled && hasGnuTools).each(Object.entries(kinds))('agrees on generated %s', (_, generator) => {
    const sources = fc.sample(generator, { seed: SEED, numRuns: PROGRAMS });
    const expected = real(sources, command);
    const compared = sources
      .map((source, index) => ({ source, got: modelled(source, dialect), want: expected[index] }))
      .filter(({ got }) => got);

    expect(expected).toHaveLength(PROGRAMS);
    expect(compared.length).toBeGreaterThan(PROGRAMS * 0.9);
    const wrong = compared.filter(({ got, want }) => JSON.stringify(got) !== JSON.stringify(want));
    expect(wrong.sort((a, b) => a.source.length - b.source.length).slice(0, 5)).toEqual([]);
  });

  it
    .runIf(isInstalled)
    .each([
      'a=x; a+=y; echo $a',
      '[ a == a ]; echo $?',
      '[[ abc == a* ]]; echo $?',
      'echo -e "a\\tb"',
      'a=1; f() { local a; echo "${a-unset}"; }; f',
      'a=banana; (echo ${a//an/_} ${a:1:2}); echo $?',
      'set -- a; (shift 2; echo $?)',
      'source /dev/null; echo $?',
      'f() { :; }; type no_such >/dev/null; echo $?; command -v f',
      'for a in 1 2; do for b in 1 2; do echo $a$b; continue 2; done; done',
    ])('agrees where the shells differ: %s', (source) => {
    expect(modelled(source, dialect)).toEqual(real([source], command)[0]);
  });
});
