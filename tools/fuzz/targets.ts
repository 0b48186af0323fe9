import assert from 'node:assert/strict';
import fc from 'fast-check';
import { loadSetting } from '../../packages/core/src/identity/derivation/settings.ts';
import { testsOf, verdictOf } from '../../packages/core/src/identity/targets/condition.ts';
import { Matchers } from '../../packages/core/src/identity/targets/matchers.ts';
import { Nodegroups } from '../../packages/core/src/identity/targets/nodegroups.ts';
import { compilePattern } from '../../packages/core/src/syntax/regex/pattern.ts';
import { regexTree } from '../../packages/core/src/syntax/regex/python-regex.ts';
import { TestIndex } from '../../packages/core/src/identity/targets/test-index.ts';
import { targetingOf } from '../../packages/core/src/identity/targets/traits.ts';
import { fill, forAll, oneOf, type Subject } from './subject.ts';

const PIECES =
  'a b 1 A é 😀 . , * + ? - ! ^ $ | ( ) [ ] { } \\ \\d \\b \\Z \\x41 (?i) (?: (?= (?<! {2} {,3} {9999999999} ' +
  'E@ L@ G@id: P@id: N@one N@two _ _and_ _or_ not_ (_ _)';

const target = fc
  .array(oneOf(PIECES), { maxLength: 12, size: 'max' })
  .map((parts) => parts.join('').replaceAll('_', ' '));

/** Regular expressions that Python and JavaScript read alike. */
const { shared } = fc.letrec<{ shared: string }>((tie) => ({
  shared: fc.oneof(
    { maxDepth: 3 },
    oneOf('a b 1 . [ab] [^a] \\d a* b+ $ ^ \\b (?<=a)'),
    fill(['$0$1', '$0|$1', '(?=$0)$1', '(?!$0)$1'], tie('shared'), tie('shared')),
    fill(['($0)$1'], tie('shared'), oneOf('* + ? *? {2} {0,2} {2,}')),
  ),
}));

/** Any target is decided without a throw, and a regular expression as JavaScript's engine decides it. */
export const targets: Subject = () =>
  forAll(
    fc.record({
      target,
      group: target,
      matcher: oneOf('compound glob pcre list nodegroup grain_pcre'),
      version: oneOf('2014.7.0 2015.8.8 2019.2.0 3006.8'),
      regex: shared,
      id: fc.string({ unit: oneOf('a b 1 A .'), maxLength: 6 }),
    }),
    ({ target, group, matcher, version, regex, id }) => {
      const targeting = targetingOf(version);
      const groups = loadSetting(JSON.stringify({ one: group, two: ['N@one', 'or', 'a*'] }), 'salt');
      assert.ok(groups?.kind === 'mapping');
      const condition = new Matchers(targeting, new Nodegroups(groups, targeting), true).condition(target, matcher);
      const tests = testsOf(condition);
      // A long ID takes the search that does not backtrack.
      for (const each of [id, id.repeat(30)]) {
        const passed = new TestIndex(tests, true).passedBy(each);
        verdictOf(condition, new Set(passed.flatMap((position) => tests[position] ?? [])));
      }
      const tree = regexTree(regex);
      assert.ok(tree);
      assert.equal(compilePattern(tree).matches(id), new RegExp(regex, 'y').test(id));
    },
  );
