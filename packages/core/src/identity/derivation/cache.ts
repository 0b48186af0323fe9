import type { Facts } from '../host.ts';
import type { Era } from './eras.ts';
import { strip, upTo } from './text.ts';

/** What the two bytes of a UTF-16 byte order mark become when they are read as UTF-8. */
const UTF16_MARK = '\uFFFD\uFFFD';

function isUtf16(cache: string): boolean {
  return cache.startsWith(UTF16_MARK) && cache.includes('\0');
}

export function isUndecodable(cache: string, facts: Facts): boolean {
  return isUtf16(cache) || (cache === facts.idCache && facts.notUtf8.includes('idCache'));
}

/** What a release reads from the `minion_id` file. */
export function textOfCache(cache: string, era: Era): string {
  const text = strip(era.cache === 'whole-file' ? cache : upTo(cache, '\n'));
  return isUtf16(cache) ? text.slice(UTF16_MARK.length) : text;
}

export function isCacheHit(text: string, era: Era): boolean {
  return text !== '' && !(text === 'localhost' && era.ignoresCachedLocalhost);
}
