import type { Facts } from '../host.ts';
import { isPrivate, usableAddresses } from './addresses.ts';
import type { Derivation } from './eras.ts';
import { crash, never, SOURCES, type Guess, type Trace } from './guess.ts';
import { linesOf, quoteId, strip, wordsOf } from './text.ts';

/** The earliest method: a fixed series of places, of which the first to give anything but `localhost` wins. */
export function firstMatch(facts: Facts, release: Derivation, trace?: Trace): Guess[] {
  const { hostnameFile, label } = release;
  const named =
    (hostnameFile === 'before-fqdn' ? fromHostnameFile(facts, `which ${label} reads first`, trace) : undefined) ??
    fromFqdn(facts, trace) ??
    (hostnameFile === 'after-fqdn' ? fromHostnameFile(facts, 'since the FQDN is localhost', trace) : undefined) ??
    fromHostsFile(facts, release, trace);
  if (named) return [named];
  if (release.crashesPastHosts && facts.os !== 'windows') {
    return [crash(`${label} crashes when it finds no name but localhost`)];
  }
  return fromAddresses(facts, release, trace);
}

function name(value: string, reason: string): Guess {
  return { value, reason, isCacheable: true, isAddress: never };
}

function fromFqdn({ fqdn }: Facts, trace?: Trace): Guess | undefined {
  trace?.(SOURCES.fqdn, `${quoteId(fqdn)}, ${fqdn === 'localhost' ? 'passed over' : 'taken'}`);
  return fqdn === 'localhost' ? undefined : name(fqdn, 'from the FQDN');
}

function fromHostnameFile({ etcHostname }: Facts, why: string, trace?: Trace): Guess | undefined {
  const value = etcHostname === null ? undefined : strip(etcHostname);
  const isTaken = value !== undefined && value !== 'localhost' && wordsOf(value).length < 2;
  trace?.(
    SOURCES.etcHostname,
    value === undefined ? 'absent' : `${quoteId(value)}, ${isTaken ? 'taken' : 'passed over'}`,
  );
  return isTaken ? name(value, `from /etc/hostname, ${why}`) : undefined;
}

function fromHostsFile({ etcHosts, os }: Facts, release: Derivation, trace?: Trace): Guess | undefined {
  if (os === 'windows' && !release.readsWindowsHosts) return undefined;
  const onBlank = os === 'windows' ? 'skipped' : release.blankHostsLine;
  for (const line of linesOf(etcHosts)) {
    const [address, ...names] = wordsOf(line);
    if (address === undefined && onBlank === 'crashes') {
      return crash(`${release.label} crashes on a blank line in /etc/hosts`);
    }
    if (address === undefined && onBlank === 'stops') break;
    const found = address?.startsWith('127.') ? names.find((each) => each !== 'localhost') : undefined;
    if (found === undefined) continue;
    trace?.(SOURCES.etcHosts, `${quoteId(found)}, taken`);
    return name(found, 'from a loopback line of the hosts file, since the FQDN is localhost');
  }
  trace?.(SOURCES.etcHosts, `no name on a loopback line${onBlank === 'stops' ? ' before the first blank line' : ''}`);
  return undefined;
}

function fromAddresses(facts: Facts, release: Derivation, trace?: Trace): Guess[] {
  const addresses = usableAddresses(facts, release);
  trace?.('addresses', addresses.length === 0 ? 'none' : `${addresses.join(', ')}; public ones come first`);
  if (addresses.length === 0) {
    return [{ ...name('localhost', 'from a last resort, with no name or address to use'), isCacheable: false }];
  }
  if (!release.addressIdsWork) return [crash(`${release.label} falls back on an address, which it cannot send`)];
  const preferred = addresses.every(isPrivate) ? addresses : addresses.filter((address) => !isPrivate(address));
  const possible = release.addressOrder === 'arbitrary' ? preferred : preferred.slice(0, 1);
  const reason =
    possible.length > 1
      ? `from one of several addresses, which ${release.label} takes in no fixed order`
      : 'from an interface address, since no name was found';
  return possible.map((value) => ({ value, reason, isCacheable: false, isAddress: () => true }));
}
