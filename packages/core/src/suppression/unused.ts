import type { Finding } from '../engine/finding.ts';
import type { Rule } from '../engine/rule.ts';
import type { Scrutiny } from '../engine/scrutiny.ts';
import { knownReleases } from '../knowledge/releases.ts';
import { targetFor, type Target } from '../knowledge/target.ts';
import type { Directives, Word } from './directives.ts';
import { Suppressor } from './matching.ts';
import { judgeableNames, rulesNamed } from './review.ts';

/**
 * The names in these files' comments that silence nothing: not in this run, nor under another release, nor in an
 * upgrade. Other releases are tried only while some name is still in doubt, and with its rules alone.
 */
export function idleNames(
  files: readonly Directives[],
  rules: readonly Rule[],
  used: ReadonlySet<Word>,
  scrutiny: Scrutiny,
): Set<Word> {
  const pathOf = ({ span }: Word): string => span.file.path;
  // A rule that sees a fleet says more with an inventory.
  const isSettled = (word: Word): boolean =>
    rulesNamed(word, rules).every(({ id, fleet }) => !fleet && scrutiny.hasRun(id, pathOf(word)));
  const unused = files
    .flatMap((directives) => judgeableNames(directives, rules))
    .filter((word) => !used.has(word) && isSettled(word));
  const unparsed = scrutiny.unparsedAmong(unused.map(pathOf));
  const idle = new Set(unused.filter((word) => !unparsed.has(pathOf(word))));
  if (idle.size === 0) return idle;

  const suppressor = new Suppressor(rules);
  const clear = (findings: readonly Finding[]): void => {
    // When one file is checked, a fault elsewhere is shown at what suffers from it.
    for (const { rule, span, affects = [], reach } of findings) {
      for (const place of [span, ...affects, ...(reach?.() ?? [])]) suppressor.silences(rule, place);
    }
    for (const word of suppressor.used) idle.delete(word);
  };
  const isState = (word: Word): boolean => /\.(?:sls|jinja2?|j2)$/.test(pathOf(word));
  for (const inStates of [true, false]) {
    const words = [...idle].filter((word) => isState(word) === inStates);
    if (words.length === 0) continue;
    const inDoubt = [...new Set(words.flatMap((word) => rulesNamed(word, rules)))];
    const probe = scrutiny.probe(inDoubt, words.map(pathOf));
    clear([...probe.check(scrutiny.newest, 'Salt'), ...probe.checkText()]);
    const dependOnRelease = words.filter((word) => rulesNamed(word, rules).some(({ classic }) => !classic));
    // States change between release lines. salt-cloud has faults that a single release brought and the next mended.
    const targets = inStates ? endsOfLines() : knownReleases().map(({ version }) => targetFor(version));
    const [newest] = targets.reverse();
    for (const [index, target] of targets.entries()) {
      if (!dependOnRelease.some((word) => idle.has(word))) break;
      clear(probe.check(target, 'Salt'));
      const next = targets[index - 1];
      if (next) clear(probe.compare(target, next, 'Salt'));
      if (newest && next && next.line !== target.line) clear(probe.compare(target, newest, 'Salt'));
    }
    if (probe.crashes.size > 0) for (const word of words) idle.delete(word);
  }
  return idle;
}

function endsOfLines(): Target[] {
  return knownReleases()
    .filter(({ line }, index, all) => all[index - 1]?.line !== line || all[index + 1]?.line !== line)
    .map(({ version }) => targetFor(version));
}
