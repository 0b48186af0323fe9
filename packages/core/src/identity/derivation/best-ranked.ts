import type { Facts } from '../host.ts';
import { usableAddresses } from './addresses.ts';
import type { Derivation, Era } from './eras.ts';
import { isDiscarded, SOURCES, type Guess, type Trace } from './guess.ts';
import { quoteId, strip, wordsOf } from './text.ts';

interface Candidate {
  readonly value: string;
  readonly source: keyof typeof SOURCES;
  /** Lower is better, and earlier parts count first. */
  readonly rank: readonly number[];
}

const DEMOTED = ['ipv6-localhost', 'ipv6-loopback'];
const LOOPBACK_LINE = /(?:^|\n)[ \t\v\f\r]*(127\.[^ \t-\r]*|::1)[ \t\v\f\r]([^\n]*)/g;

/** The middle method: every name and address of the host is ranked. */
export function bestRanked(facts: Facts, release: Derivation, trace?: Trace): Guess[] {
  const ranked = collect(facts, release, trace).sort(byRank);
  ranked.forEach(({ value, source }, index) =>
    trace?.(`rank ${index + 1}`, `${quoteId(value)}, from ${SOURCES[source]}`),
  );
  const [best] = ranked;
  if (!best) return [guess('noname', 'from a last resort, with no name or address to use')];
  // Names pass through a set, which loses their order. Addresses follow them, and keep theirs.
  const tied = ranked.filter((each) => each.source !== 'addresses' && byRank(each, best) === 0);
  if (tied.length > 1) {
    return tied.map(({ value }) => guess(value, `from one of several names that ${release.label} ranks alike`));
  }
  return [guess(best.value, `from ${SOURCES[best.source]}, which ${release.label} ranks highest`)];
}

function guess(value: string, reason: string): Guess {
  return { value, reason, isCacheable: true, isAddress: looksLikeAddress };
}

function collect(facts: Facts, era: Era, trace?: Trace): Candidate[] {
  const candidates: Candidate[] = [];
  const seen = new Set<string>();
  const offer = (source: Candidate['source'], text: string | null): void => {
    const value = strip(text ?? '');
    if (value === '' || seen.has(value)) return;
    seen.add(value);
    if (isDiscarded(value, era)) trace?.(SOURCES[source], `${quoteId(value)}, discarded as a loopback name`);
    else candidates.push({ value, source, rank: rankOf(value, era) });
  };
  offer('fqdn', facts.fqdn);
  offer('hostname', facts.hostname);
  offer('canonicalName', facts.canonicalName);
  offer('etcHostname', facts.etcHostname);
  if (era.readsNodename && facts.os === 'sunos') offer('etcNodename', facts.etcNodename);
  for (const [, address, names = ''] of (facts.etcHosts ?? '').matchAll(LOOPBACK_LINE)) {
    if (address !== '::1' || facts.os !== 'windows') for (const word of wordsOf(names)) offer('etcHosts', word);
  }
  for (const address of usableAddresses(facts, era)) offer('addresses', address);
  return candidates;
}

function rankOf(value: string, era: Era): number[] {
  const [hasSpace, colons, isAddress] = [value.includes(' '), occurrences(value, ':'), looksLikeAddress(value)];
  const demotion = era.demotesIpv6Names ? DEMOTED.indexOf(value) : 0;
  // The earlier ranking stops at the first of these marks that either candidate has.
  if (!era.ranksAddresses && hasSpace) return [1, 0, 0, 0, 0, 0];
  if (!era.ranksAddresses && (colons > 0 || isAddress)) return [0, 0, colons, 1, 0, 0];
  return [Number(hasSpace), demotion, colons, Number(isAddress), -occurrences(value, '.'), -value.length];
}

function byRank(left: Candidate, right: Candidate): number {
  const at = left.rank.findIndex((part, index) => part !== right.rank[index]);
  return at === -1 ? 0 : (left.rank[at] ?? 0) - (right.rank[at] ?? 0);
}

function looksLikeAddress(value: string): boolean {
  return !/[A-Za-z]/.test(value) && occurrences(value, '.') === 3;
}

function occurrences(text: string, character: string): number {
  let amount = 0;
  for (let at = text.indexOf(character); at !== -1; at = text.indexOf(character, at + 1)) amount++;
  return amount;
}
