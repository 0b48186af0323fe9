import type { Value } from '../../syntax/yaml/value.ts';
import { ID_SETTINGS, type Facts } from '../host.ts';
import { isIpv4 } from './addresses.ts';
import { bestRanked } from './best-ranked.ts';
import { isCacheHit, isUndecodable, textOfCache } from './cache.ts';
import { readsSetting, type Derivation } from './eras.ts';
import { firstMatch } from './first-match.ts';
import { firstSurvivor } from './first-survivor.ts';
import { crash, type Guess, type Trace } from './guess.ts';
import { configuredIds, isOn, settingsOf, whyFatal, withDomain, type Settings } from './settings.ts';
import { isAscii, quoteId, upTo } from './text.ts';

/** One way that a start of the minion can go. */
export interface Start {
  /** `unknown` is for an ID that depends on something that the facts do not hold. */
  readonly source: 'setting' | 'cache' | 'guess' | 'crash' | 'unknown';
  readonly id: string | null;
  /** Names no fact of the host, so that hosts can be grouped by it. */
  readonly reason: string;
  /** The `minion_id` file afterwards. */
  readonly cache: string | null;
}

const METHODS = { 'first-match': firstMatch, 'best-ranked': bestRanked, 'first-survivor': firstSurvivor };

/** One release on one host, which can be started with any cache. */
export class Minion {
  private readonly settings: Settings;
  /** Why the cache plays no part, if it does not. */
  readonly withoutCache: string | undefined;
  private guesses?: readonly Guess[];

  constructor(
    private readonly facts: Facts,
    private readonly release: Derivation,
    private readonly trace?: Trace,
  ) {
    const settings = settingsOf(facts, release);
    const dropsFile =
      release.nonAsciiId === 'drops-file' && settings.id?.kind === 'string' && !isAscii(settings.id.text);
    if (trace) this.traceIgnoredSettings(dropsFile);
    this.settings = dropsFile ? {} : settings;
    this.withoutCache = this.whyWithoutCache();
  }

  /** Every way that the start can go: one, unless the facts do not decide. */
  start(cache: string | null): Start[] {
    return this.fromSetting(cache) ?? this.fromCache(cache) ?? this.fromGuess(cache);
  }

  private fromSetting(cache: string | null): Start[] | undefined {
    const { id } = this.settings;
    const { emptyIdIsUnset, nonAsciiId, pythons, label } = this.release;
    if (!id || (emptyIdIsUnset && id.kind === 'string' && id.text === '')) {
      this.trace?.('id', id ? `empty, which ${label} takes as not set` : 'not set');
      return undefined;
    }
    const ids = configuredIds(id, pythons);
    this.trace?.('id', ids.length > 0 ? `set, and read as ${ids.map(quoteId).join(' or ')}` : 'set');
    if (ids.length === 0) return [unknown('from the id setting, whose value only the host can work out', cache)];
    if (nonAsciiId === 'crashes' && !ids.every(isAscii)) {
      return [failure(`${label} crashes on an id that is not ASCII`, cache)];
    }
    const isAsWritten =
      id.kind === 'string' ? !id.unquoted || id.unquoted === id.text : ids[0] === this.facts.config.id;
    const reader = ids.length > 1 ? 'Python 2 and 3 print differently' : `${label} does not take as written`;
    const reason = isAsWritten && ids.length === 1 ? 'from the id setting' : `from the id setting, which ${reader}`;
    return ids.map((each) => this.appendDomain('setting', each, reason, cache));
  }

  private fromCache(cache: string | null): Start[] | undefined {
    if (this.withoutCache !== undefined || cache === null) {
      this.trace?.('cache', this.withoutCache ?? 'absent');
      return undefined;
    }
    if (this.release.decodesFiles && isUndecodable(cache, this.facts)) {
      return [failure(`${this.release.label} crashes on a minion_id file that is not UTF-8`, cache)];
    }
    const text = textOfCache(cache, this.release);
    const isHit = isCacheHit(text, this.release);
    this.trace?.('cache', `${quoteId(text)}, ${isHit ? 'taken' : 'passed over'}`);
    return isHit ? [this.appendDomain('cache', text, 'from the minion_id cache', cache)] : undefined;
  }

  private fromGuess(cache: string | null): Start[] {
    const { id_function: idFunction } = this.settings;
    if (isOn(idFunction) && this.facts.idFunctionResult === null && !whyFatal('id_function', idFunction)) {
      return [unknown('from id_function, whose result the inventory does not give as idFunctionResult', cache)];
    }
    this.guesses ??= isOn(idFunction)
      ? [this.fromFunction(idFunction)]
      : METHODS[this.release.method](this.facts, this.release, this.trace);
    return this.guesses.map((guess) => this.complete(guess, cache));
  }

  private fromFunction(idFunction: Value): Guess {
    const value = this.facts.idFunctionResult;
    const fault = whyFatal('id_function', idFunction);
    if (fault !== undefined || !value) return crash(fault ?? 'id_function returns nothing, which stops the minion');
    this.trace?.('id_function', `${quoteId(value)}, taken`);
    return { value, reason: 'from id_function', isCacheable: true, isAddress: isIpv4 };
  }

  /** Reshapes a guess, caches it, and adds the domain. */
  private complete(guess: Guess, earlierCache: string | null): Start {
    let { value, reason } = guess;
    if (value === null) return failure(reason, earlierCache);
    const { minion_id_lowercase: lowercase, minion_id_remove_domain: removal } = this.settings;
    if (isOn(lowercase)) {
      if (value !== value.toLowerCase()) reason += ', lowered by minion_id_lowercase';
      value = value.toLowerCase();
      this.trace?.('minion_id_lowercase', quoteId(value));
    }
    if (isOn(removal)) {
      const fault = whyFatal('minion_id_remove_domain', removal);
      if (fault !== undefined) return failure(fault, earlierCache);
      const cut = withoutDomain(value, removal);
      if (cut !== value) reason += ', cut by minion_id_remove_domain';
      value = cut;
      this.trace?.('minion_id_remove_domain', quoteId(value));
    }
    const isCached = guess.isCacheable && this.withoutCache === undefined;
    const cache = isCached ? value : earlierCache;
    if (this.withoutCache === undefined) this.trace?.('cache', isCached ? `written: ${quoteId(value)}` : 'not written');
    if (this.release.crashesOn16Characters && Array.from(value).length === 16 && !value.includes(':')) {
      return failure(`${this.release.label} crashes on a guessed ID of exactly 16 characters`, cache);
    }
    if (!guess.isAddress(value)) return this.appendDomain('guess', value, reason, cache);
    if (this.settings.append_domain) this.trace?.('append_domain', 'not added to an address that was just guessed');
    return { source: 'guess', id: value, reason, cache };
  }

  private appendDomain(source: Start['source'], value: string, reason: string, cache: string | null): Start {
    const { append_domain: domain } = this.settings;
    if (!domain) return { source, id: value, reason, cache };
    if (domain.kind !== 'string') {
      return failure(whyFatal('append_domain', domain) ?? 'append_domain is not text', cache);
    }
    const id = withDomain(value, domain.value);
    this.trace?.('append_domain', id === value ? 'nothing to add' : quoteId(id));
    return { source, id, reason: id === value ? reason : `${reason}, plus append_domain`, cache };
  }

  private whyWithoutCache(): string | undefined {
    const { cache, cachesOnWindows } = this.release;
    const { minion_id_caching: caching } = this.settings;
    if (cache === 'none') return 'this release has none';
    if (this.facts.os === 'windows' && !cachesOnWindows) return 'this release does not find it on Windows';
    return caching && !isOn(caching) ? 'turned off by minion_id_caching' : undefined;
  }

  private traceIgnoredSettings(dropsFile: boolean): void {
    if (dropsFile) this.trace?.('configuration', 'dropped, because its id is not ASCII');
    for (const name of ID_SETTINGS) {
      if (name in this.facts.config && !readsSetting(this.release, name)) this.trace?.(name, 'unknown to this release');
    }
  }
}

function withoutDomain(id: string, removal: Value): string {
  if (removal.kind !== 'string') return upTo(id, '.');
  const ending = `.${removal.value}`;
  return id.toUpperCase().endsWith(ending.toUpperCase()) ? id.slice(0, -ending.length) : id;
}

function failure(reason: string, cache: string | null): Start {
  return { source: 'crash', id: null, reason, cache };
}

export function unknown(reason: string, cache: string | null): Start {
  return { source: 'unknown', id: null, reason, cache };
}
