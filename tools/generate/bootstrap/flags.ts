import { flagKey, hasConflict, type ScriptFacts } from '../../../packages/core/src/bootstrap/facts.ts';
import { sortedNames } from '../ranges.ts';
import type { Probe } from './probe.ts';

export interface FlagFacts extends Pick<ScriptFacts, 'flags' | 'plainFlags' | 'exitingFlags' | 'conflicts'> {
  /** The words of each flag that may change the outcome, by its key. */
  readonly modifiers: ReadonlyMap<string, readonly string[]>;
}

const PYTHONS = ['python', 'python2', 'python2.7', 'python27', 'python3'];
/** It takes every flag that any type does. */
const OPEN_TYPE = 'git';

export function learnFlags(probe: Probe): FlagFacts {
  const declared = sortedNames(probe.script.flags()?.match(/[A-Za-z0-9]:?/g) ?? []);
  const wordsOf = (letters: string): string[] =>
    letters.split('').flatMap((letter) => {
      const value = letter === 'x' ? 'python3' : `/srv/${letter}`;
      return declared.includes(`${letter}:`) ? [`-${letter}`, value] : `-${letter}`;
    });
  const reading = (letters: string): string => probe.reading([...wordsOf(letters), OPEN_TYPE]);
  const all = declared.map((flag) => flag.charAt(0));
  // Old scripts also exit quietly for `-N` alone, which another flag remedies.
  const exiting = all.filter((letter) => all.every((other) => reading(letter + other) === 'exits-early'));
  const letters = all.filter((letter) => !exiting.includes(letter));
  const conflicts = learnConflicts(letters, (given) => reading(given) !== 'accepted');

  // Some flags are accepted only beside another, which must then not be blamed for what they change.
  const isHarmless = (given: string): boolean =>
    [OPEN_TYPE, 'stable'].every((type) => probe.signature([...wordsOf(given), type]) === probe.signature([type]));
  const harmless = letters.filter((letter) => letter !== 'x' && isHarmless(letter));
  const plain = letters.filter(
    (letter) =>
      harmless.includes(letter) ||
      (hasConflict(conflicts, letter) &&
        harmless.some((other) => !hasConflict(conflicts, letter + other) && isHarmless(letter + other))),
  );
  const modifiers = letters
    .filter((letter) => !plain.includes(letter) && !hasConflict(conflicts, letter))
    .flatMap((letter): [string, string[]][] =>
      letter === 'x'
        ? PYTHONS.map((value) => [flagKey({ letter, value }), ['-x', value]])
        : [[letter, wordsOf(letter)]],
    );
  return {
    flags: declared.join(''),
    plainFlags: plain.join(''),
    exitingFlags: exiting.join(''),
    conflicts,
    modifiers: new Map(modifiers),
  };
}

/** From each flag that is refused alone: what makes it acceptable, and what is then refused beside it. */
function learnConflicts(letters: readonly string[], isRefused: (given: string) => boolean): string[] {
  const conflicts: string[] = [];
  const add = (given: string): string[] => {
    const remedies = letters.filter((letter) => !given.includes(letter) && !isRefused(given + letter));
    conflicts.push(`${given}/${remedies.join('')}`);
    return remedies;
  };
  const accepted = letters.filter(isRefused).flatMap((letter) => add(letter).map((remedy) => letter + remedy));
  for (const pair of accepted) {
    for (const letter of letters) {
      if (!hasConflict(conflicts, pair + letter) && isRefused(pair + letter)) add(pair + letter);
    }
  }
  return conflicts;
}
