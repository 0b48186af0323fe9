import type { Facts } from '../host.ts';
import { isIpv4, usableAddresses } from './addresses.ts';
import type { Derivation } from './eras.ts';
import { crash, isDiscarded, SOURCES, type Guess, type Trace } from './guess.ts';
import { isAscii, linesOf, quoteId, upTo, wordsOf } from './text.ts';

const FILES = ['etcHostname', 'etcNodename', 'etcHosts'] as const;

/** Today's method: the first candidate that is no loopback name. */
export function firstSurvivor(facts: Facts, release: Derivation, trace?: Trace): Guess[] {
  // The files are read even when an earlier candidate has won.
  const undecodable = release.decodesFiles ? FILES.find((file) => facts.notUtf8.includes(file)) : undefined;
  if (undecodable) return [crash(`${release.label} crashes on bytes in ${SOURCES[undecodable]} that are not UTF-8`)];
  const accented =
    release.needsAsciiOnPython2 && release.pythons.includes(2)
      ? FILES.find((file) => !isAscii(facts[file] ?? ''))
      : undefined;
  if (!accented) return [survivor(facts, release, trace)];
  const onPython2 = crash(`on Python 2, ${release.label} crashes on text in ${SOURCES[accented]} that is not ASCII`);
  return release.pythons.includes(3) ? [onPython2, survivor(facts, release, trace)] : [onPython2];
}

function survivor(facts: Facts, release: Derivation, trace?: Trace): Guess {
  for (const [source, value] of candidatesOf(facts, release)) {
    if (!value) continue;
    const discarded = isDiscarded(value, release);
    trace?.(SOURCES[source], `${quoteId(value)}, ${discarded ? 'discarded as a loopback name' : 'taken'}`);
    if (discarded) continue;
    return guess(
      value,
      source === 'fqdn' ? 'from the FQDN' : `from ${SOURCES[source]}, since the FQDN is a loopback name`,
    );
  }
  return guess('localhost', 'from a last resort, with no name or address to use');
}

function guess(value: string, reason: string): Guess {
  return { value, reason, isCacheable: true, isAddress: isIpv4 };
}

function* candidatesOf(facts: Facts, release: Derivation): Generator<[keyof typeof SOURCES, string | null]> {
  yield ['fqdn', facts.fqdn];
  yield ['hostname', facts.hostname];
  if (release.resolvesLocalhost) yield ['localhostCanonicalName', facts.localhostCanonicalName];
  const lineBreak = release.splitsAtCrlfOnWindows && facts.os === 'windows' ? '\r\n' : '\n';
  for (const file of FILES) {
    for (const line of linesOf(facts[file], lineBreak)) {
      const words = wordsOf(upTo(line, '#'));
      if (words.length === 1 || words[0]?.startsWith('127.') || words[0] === '::1') {
        for (const word of words) yield [file, word];
      }
    }
  }
  for (const address of usableAddresses(facts, release)) yield ['addresses', address];
}
