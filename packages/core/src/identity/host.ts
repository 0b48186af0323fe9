import type { Python, Target } from '../knowledge/target.ts';
import type { Span } from '../source/source-file.ts';

export const ID_SETTINGS = [
  'id',
  'append_domain',
  'minion_id_caching',
  'minion_id_lowercase',
  'minion_id_remove_domain',
  'id_function',
] as const;
export type IdSettingName = (typeof ID_SETTINGS)[number];

export const SYSTEMS = ['linux', 'windows', 'sunos', 'other'] as const;

export const FILE_FACTS = ['etcHostname', 'etcNodename', 'etcHosts', 'idCache'] as const;
export type FileFact = (typeof FILE_FACTS)[number];

/** What was observed on one host. docs/inventory.md describes each field. */
export interface Facts extends Readonly<Record<FileFact, string | null>> {
  readonly os: (typeof SYSTEMS)[number];
  readonly hostname: string;
  readonly fqdn: string;
  readonly canonicalName: string | null;
  readonly localhostCanonicalName: string | null;
  readonly addresses: readonly string[];
  /** Each value is YAML source text. */
  readonly config: Readonly<Partial<Record<IdSettingName, string>>>;
  readonly idFunctionResult: string | null;
  readonly notUtf8: readonly FileFact[];
}

/** Anything that an inventory lists. */
export interface Listed {
  readonly name: string;
  /** Where it stands in the inventory. Finding that takes a pass over the file, so it waits until someone asks. */
  readonly place: () => Span;
}

export interface Host extends Facts, Listed {
  readonly currentId: string | null;
  /** The release that it runs now, if the inventory says. */
  readonly release: Target | null;
  readonly python: Python | null;
  readonly configDir: string | null;
  /** Only grains are known of it, so that its files and settings are unknown rather than absent. */
  readonly fromGrains: boolean;
}
