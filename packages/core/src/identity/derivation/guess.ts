import type { Era } from './eras.ts';

/** Hears of each step of a start, for showing one host in full. */
export type Trace = (step: string, outcome: string) => void;

/** What a method of guessing comes up with. Where the facts do not decide, it gives several. */
export interface Guess {
  /** Null where the minion crashes. */
  readonly value: string | null;
  /** Names no fact of the host, so that hosts can be grouped by it. */
  readonly reason: string;
  readonly isCacheable: boolean;
  /** Whether the reshaped value counts as an address, and so gets no `append_domain`. */
  readonly isAddress: (value: string) => boolean;
}

export const SOURCES = {
  fqdn: 'the FQDN',
  hostname: 'the hostname',
  canonicalName: "the hostname's canonical name",
  localhostCanonicalName: 'the canonical name of localhost',
  etcHostname: '/etc/hostname',
  etcNodename: '/etc/nodename',
  etcHosts: 'the hosts file',
  addresses: 'an interface address',
} as const;

export const never = (): boolean => false;

export function crash(reason: string): Guess {
  return { value: null, reason, isCacheable: false, isAddress: never };
}

const LOOPBACK = /^(?:localhost|ip6-|0\.0\.0\.0|::1|fe0[02]::)/;
const REVERSE_OF_LOOPBACK = /^1.0.0.*.ip6.arpa/;

/** Whether the ranking and the first-survivor method discard this candidate. */
export function isDiscarded(name: string, era: Era): boolean {
  return (
    LOOPBACK.test(name) ||
    (name.startsWith('127') && (!era.allows127Names || /^127\.\d/.test(name))) ||
    (era.dropsReverseName && REVERSE_OF_LOOPBACK.test(name)) ||
    (era.method === 'first-survivor' && name.startsWith('ipv6-'))
  );
}
