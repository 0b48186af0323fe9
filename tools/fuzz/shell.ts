import fc from 'fast-check';
import { evaluate, type Dialect, type Host } from '../../packages/core/src/syntax/shell/evaluate/index.ts';
import { parseShellText, walkShell } from '../../packages/core/src/syntax/shell/index.ts';
import { mutatedTexts } from './mutation.ts';
import { assertWithin, forAll, type Subject } from './subject.ts';

const PIECES = '$ ${ } $( ) $(( )) ` ( { [ ] [[ ]] ; ;; & && | < > << >& ! * ? % = - + / : , 0 9 99999999999 $a $@ \\(';
const SCRIPTS = [
  'a="x y.z"; b=${a%.*}${a##* }${c:-d}${#a}${a:1:2}${a//x/y}; echo "$b" $((1 + 2 * (3 % 2) << 1))\n',
  'f() { local a=$1; shift; for b in "$@"; do [ "$b" -gt 1 ] && continue 1; done; return 2; }\nf 1 2 3 || exit $?\n',
  'set -eu -- -a -b c; while getopts :ab: o; do case $o in a|[b-c]*) echo "$OPTARG";; *) break;; esac; done\n',
  "echo a.1 | sed -e 's/^\\([a-z]*\\)\\.\\(.\\{1,2\\}\\)/\\2&/g' -e '/b/d' | grep -E '^(1|b)+[[:alpha:]]?'\n",
  "cat /etc/os-release | tr -s '[:upper:]' 'a-z' | cut -d= -f1,2- | sort -u | head -n 2 | awk -F: '/a/ {print $2}'\n",
  '. /etc/os-release; IFS=: read -r a b <<E\n$ID:`echo \\`echo b\\``\nE\nprintf "%-3s %03d %b\\n" "$a" 7 "\\101" 2>&1\n',
  'eval "a=\\$(echo 1)"; trap "echo x" EXIT; until [[ $a =~ ^3$ ]]; do a=$((a + 1)); done >/tmp/a; ls /etc/*-release\n',
  'if command -v a >/dev/null; then :; elif test ! -f /a -o -z "$1"; then (export a=1; unset a; expr 1 + 2); fi\n',
];

function hostWith(dialect: Dialect): Host {
  return {
    dialect,
    environment: {},
    file: (path) => (path === '/etc/os-release' ? { kind: 'file', text: 'ID=debian\nVERSION_ID="12"\n' } : 'absent'),
    list: () => ['os-release'],
    hasCommand: () => true,
    run: () => undefined,
  };
}

/** The parser and the evaluator never throw, and all that they point at lies in the script. */
export const shell: Subject = (corpus) =>
  forAll(
    fc.record({
      text: fc.oneof(
        mutatedTexts([], /$/, PIECES.split(' '), SCRIPTS),
        mutatedTexts(corpus, /\.sh$/, PIECES.split(' ')),
      ),
      dialect: fc.constantFrom<Dialect>('dash', 'bash'),
    }),
    ({ text, dialect }) => {
      const { script, errors } = parseShellText(text);
      const ranges = errors.map(({ offset }) => ({ start: offset, end: offset }));
      // A tree is used only where it has no errors.
      if (errors.length === 0) {
        walkShell(script, (_, { pos, end }) => ranges.push({ start: pos, end }));
        const { offset } = evaluate(script, ['stable'], hostWith(dialect));
        ranges.push({ start: offset, end: offset });
      }
      assertWithin(text, ranges);
    },
  );
