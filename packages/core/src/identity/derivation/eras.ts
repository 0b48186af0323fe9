import table from '../../../data/curated/minion-id.json' with { type: 'json' };
import { lazy, remember } from '../../collections.ts';
import type { Target } from '../../knowledge/target.ts';
import { compareVersions, type Version } from '../../knowledge/version.ts';
import { configDialect, type Dialect } from '../../syntax/yaml/dialect.ts';
import type { IdSettingName } from '../host.ts';

interface Choices {
  readonly method: 'first-match' | 'best-ranked' | 'first-survivor';
  readonly addressOrder: 'arbitrary' | 'text' | 'number';
  readonly hostnameFile: 'unread' | 'before-fqdn' | 'after-fqdn';
  readonly blankHostsLine: 'stops' | 'crashes' | 'skipped';
  readonly cache: 'none' | 'whole-file' | 'first-line';
  readonly nonAsciiId: 'drops-file' | 'crashes' | 'works';
}

/** `data/formats/curated-minion-id.schema.json` explains each trait. */
type Traits = Choices & Readonly<Omit<typeof table.initial, keyof Choices>>;

/** A run of releases that derive an ID alike. */
export interface Era extends Traits {
  readonly first: Version;
  readonly news: string;
}

/** One release, with all that decides how it derives an ID. */
export interface Derivation extends Era, Pick<Target, 'label' | 'version' | 'pythons'> {
  readonly dialect: Dialect;
}

export const eras = lazy((): readonly Era[] => {
  let traits = table.initial as Traits;
  return table.eras.map(({ first, news, sets }) => {
    traits = { ...traits, ...(sets as Partial<Traits>) };
    return { ...traits, first, news };
  });
});

const derivations = new WeakMap<Target, Derivation>();

export function derivationOf(target: Target): Derivation {
  return remember(derivations, target, () => {
    const { label, version, pythons } = target;
    const era = eras().reduce((found, each) => (compareVersions(each.first, version) <= 0 ? each : found));
    return { ...era, label, version, pythons, dialect: configDialect(version) };
  });
}

const SETTING_TRAITS: Readonly<Partial<Record<IdSettingName, keyof Traits>>> = {
  minion_id_caching: 'readsCaching',
  minion_id_lowercase: 'readsLowercase',
  minion_id_remove_domain: 'readsRemoveDomain',
  id_function: 'readsIdFunction',
};

export function readsSetting(era: Era, name: IdSettingName): boolean {
  const trait = SETTING_TRAITS[name];
  return trait === undefined || era[trait] === true;
}

export function firstReleaseReading(name: IdSettingName): Version | undefined {
  return eras().find((era) => readsSetting(era, name))?.first;
}
