import { remember } from '../../collections.ts';
import { targetFor, type Python, type Target } from '../../knowledge/target.ts';
import { SetupError } from '../../setup-error.ts';
import { isObject } from '../../untyped.ts';
import { joinWords } from '../../wording/phrases.ts';
import { nearestName } from '../../wording/suggest.ts';
import { isIpv4 } from '../derivation/addresses.ts';
import { loadSetting } from '../derivation/settings.ts';
import { quoteId } from '../derivation/text.ts';
import { FILE_FACTS, ID_SETTINGS, SYSTEMS, type FileFact, type Host, type Listed } from '../host.ts';

type Fields = Readonly<Record<string, unknown>>;

/** The version of the inventory format that this reads, and that the probe writes. */
export const INVENTORY_FORMAT = 1;

const FIELDS: ReadonlySet<string> = new Set([
  ...['format', 'name', 'currentId', 'saltVersion', 'python', 'configDir', 'os', 'hostname', 'fqdn', 'canonicalName'],
  ...['localhostCanonicalName', 'addresses', 'config', 'idFunctionResult', 'notUtf8', 'unreadable'],
  ...FILE_FACTS,
]);
const MAX_SETTING_DEPTH = 200;
const NONE: readonly never[] = [];

/** Checks the records of an inventory. It keeps what it has worked out, since a fleet repeats itself. */
export class HostReader {
  /** Fields that are not ours, and like none of ours. */
  readonly foreignFields = new Set<string>();
  private readonly releases = new Map<string, Target | string>();
  private readonly slips = new Map<string, string | undefined>();
  private faults: string[] = [];

  /** The host, or everything that is wrong with it, each fault starting with its field. */
  read(fields: Fields, { name, place }: Listed, answeredAs?: string, fromGrains = false): Host | string[] {
    this.faults = [];
    for (const field in fields) if (!FIELDS.has(field)) this.unknownField('', field, FIELDS);
    const formatFault = whyNotOurFormat(fields.format);
    if (formatFault !== undefined) return [formatFault];
    const unreadable = this.texts('unreadable', fields.unreadable);
    if (unreadable.length > 0) this.faults.push(`the probe could not read ${joinWords(unreadable)}; run it as root`);
    const host: Host = {
      name,
      place,
      fromGrains,
      currentId: answeredAs ?? this.text('currentId', fields.currentId),
      release: this.release(fields.saltVersion),
      python: this.python(fields.python),
      configDir: this.text('configDir', fields.configDir),
      os: this.choice('os', fields.os ?? 'linux', SYSTEMS) ?? 'linux',
      hostname: this.required('hostname', fields.hostname),
      fqdn: this.required('fqdn', fields.fqdn),
      canonicalName: this.text('canonicalName', fields.canonicalName),
      localhostCanonicalName: this.text('localhostCanonicalName', fields.localhostCanonicalName),
      etcHostname: this.text('etcHostname', fields.etcHostname),
      etcNodename: this.text('etcNodename', fields.etcNodename),
      etcHosts: this.text('etcHosts', fields.etcHosts),
      idCache: this.text('idCache', fields.idCache),
      idFunctionResult: this.text('idFunctionResult', fields.idFunctionResult),
      addresses: this.addresses(fields.addresses),
      config: this.config(fields.config),
      notUtf8: this.fileFacts(fields.notUtf8),
    };
    this.text('name', fields.name);
    return this.faults.length > 0 ? this.faults : host;
  }

  private unknownField(prefix: string, field: string, known: Iterable<string>): void {
    const meant = remember(this.slips, prefix + field, () => nearestName(field, known));
    if (meant === undefined) this.foreignFields.add(prefix + field);
    else this.faults.push(`${prefix}${field} is not a field; did you mean ${meant}?`);
  }

  private text(field: string, data: unknown): string | null {
    if (typeof data === 'string') return data;
    if (data !== undefined && data !== null) this.faults.push(`${field} must be text, but is ${kindOf(data)}`);
    return null;
  }

  private required(field: string, data: unknown): string {
    if (data === undefined || data === null) this.faults.push(`${field} is missing`);
    return this.text(field, data) ?? '';
  }

  private texts(field: string, data: unknown): readonly string[] {
    if (data === undefined || data === null) return NONE;
    if (!Array.isArray(data)) this.faults.push(`${field} must be a list, but is ${kindOf(data)}`);
    else if (data.every((item) => typeof item === 'string')) return data;
    else this.faults.push(`each item of ${field} must be text`);
    return NONE;
  }

  private choice<Choice extends string>(field: string, data: unknown, choices: readonly Choice[]): Choice | undefined {
    const written = this.text(field, data);
    const choice = choices.find((each) => each === written || each.toLowerCase() === written?.toLowerCase());
    if (written !== null && choice === undefined) {
      this.faults.push(`${field} must be ${joinWords(choices, 'or')}, but is ${quoteId(written)}`);
    }
    return choice;
  }

  private fileFacts(data: unknown): readonly FileFact[] {
    const names = this.texts('notUtf8', data);
    return names.length === 0 ? NONE : names.flatMap((name) => this.choice('notUtf8', name, FILE_FACTS) ?? []);
  }

  private addresses(data: unknown): readonly string[] {
    const addresses = this.texts('addresses', data);
    const odd = addresses.find((address) => !address.includes(':') && !isIpv4(address));
    if (odd !== undefined) this.faults.push(`addresses holds ${quoteId(odd)}, which is not an IP address`);
    return addresses;
  }

  private python(data: unknown): Python | null {
    const major = this.choice('python', typeof data === 'number' ? String(data) : data, ['2', '3']);
    return major === undefined ? null : major === '2' ? 2 : 3;
  }

  private release(data: unknown): Target | null {
    // Only a whole number is safe: JSON has made 3006.1 of 3006.10 before we see it.
    const written = this.text('saltVersion', Number.isInteger(data) ? String(data) : data);
    if (written === null) return null;
    const release = remember(this.releases, written, () => {
      try {
        // Packagers and builds from git add an ending, as in 3006.9+12.g1a2b3c or 2016.11.2-1.el7.
        return targetFor(written.replace(/(?<=\d)(?:[-+~ ]|rc|\.?dev).*/, ''));
      } catch (error) {
        if (error instanceof SetupError) return `saltVersion: ${error.message}`;
        throw error;
      }
    });
    if (typeof release !== 'string') return release;
    this.faults.push(release);
    return null;
  }

  private config(data: unknown): Host['config'] {
    const config: Partial<Record<keyof Host['config'], string>> = {};
    if (data === undefined || data === null) return config;
    if (!isObject(data)) {
      this.faults.push(`config must be a mapping, but is ${kindOf(data)}`);
      return config;
    }
    for (const field in data) {
      const name = ID_SETTINGS.find((each) => each === field);
      if (name === undefined) {
        this.unknownField('config.', field, ID_SETTINGS);
        continue;
      }
      // JSON is YAML, so `true` and `42` mean here what they would in the minion's file.
      const value = data[field];
      if (isDeeperThan(MAX_SETTING_DEPTH, value)) {
        this.faults.push(`config.${name} is nested more than ${MAX_SETTING_DEPTH} levels deep`);
        continue;
      }
      config[name] = typeof value === 'string' ? value.trimEnd() : JSON.stringify(value);
      if (!loadSetting(config[name], 'stock')) this.faults.push(`config.${name} is not valid YAML`);
    }
    return config;
  }
}

function isDeeperThan(levels: number, data: unknown): boolean {
  if (typeof data !== 'object' || data === null) return false;
  return levels === 0 || Object.values(data).some((part) => isDeeperThan(levels - 1, part));
}

export function whyNotOurFormat(format: unknown): string | undefined {
  if (format === undefined || format === INVENTORY_FORMAT || format === String(INVENTORY_FORMAT)) return undefined;
  return Number(format) > INVENTORY_FORMAT
    ? `format is ${Number(format)}, which needs a newer salt-lint; this one reads format ${INVENTORY_FORMAT}`
    : `format must be ${INVENTORY_FORMAT}`;
}

export function kindOf(data: unknown): string {
  if (data === null || data === undefined) return 'empty';
  if (typeof data === 'object') return Array.isArray(data) ? 'a list' : 'a mapping';
  return typeof data === 'string' ? 'text' : `a ${typeof data}`;
}
