import { isIpv4 } from './derivation/addresses.ts';
import { isUndecodable } from './derivation/cache.ts';
import { strip, upTo, wordsOf } from './derivation/text.ts';
import type { Forecast } from './forecast.ts';
import type { Host } from './host.ts';

export type CacheFault = 'empty' | 'localhost' | 'byte-order-mark' | 'not-utf-8' | 'several-lines' | 'foreign';

export function isPlaceholderId(id: string): boolean {
  return /^(?:localhost\d?(?:\.|$)|noname(?:\.|$)|None$|#|ipv?6-(?:localhost|loopback)$)/i.test(id);
}

export function cachedName({ idCache }: Host): string {
  return strip(upTo(idCache ?? '', '\n'));
}

/** What is wrong with a host's `minion_id` file. One that the minion never reads can do no harm. */
export function cacheFaultOf({ host, after, rebuilt, readsCache }: Forecast): CacheFault | undefined {
  const { idCache } = host;
  if (idCache === null || !readsCache || after.source === 'setting') return undefined;
  if (isUndecodable(idCache, host)) return 'not-utf-8';
  if (idCache.startsWith('\uFEFF')) return 'byte-order-mark';
  if (strip(idCache).includes('\n')) return 'several-lines';
  const name = cachedName(host);
  if (name === '') return 'empty';
  if (isPlaceholderId(name)) return 'localhost';
  const isExplained = rebuilt.source === 'unknown' || rebuilt.candidates.includes(after.id) || goesBy(host, name);
  return isExplained ? undefined : 'foreign';
}

/** Whether a name is one of the host's own, give or take case and domain. */
export function goesBy(host: Host, name: string): boolean {
  if (host.addresses.includes(name)) return true;
  const label = labelOf(name);
  const isAlike = (own: string | null): boolean => own !== null && labelOf(strip(own)) === label;
  const { hostname, fqdn, canonicalName, etcHostname, etcNodename, idFunctionResult, etcHosts } = host;
  return (
    [hostname, fqdn, canonicalName, etcHostname, etcNodename, idFunctionResult].some(isAlike) ||
    (etcHosts?.match(/^[ \t]*127\.[^#\n]*/gm) ?? []).some((line) => wordsOf(line).some(isAlike))
  );
}

function labelOf(name: string): string {
  return isIpv4(name) ? name : upTo(name, '.').toLowerCase();
}
