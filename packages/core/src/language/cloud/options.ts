import { behaviourOf } from '../../cloud/behaviour.ts';
import { useDriver } from '../../cloud/drivers.ts';
import { RENAMED_OVERRIDES } from '../../cloud/maps.ts';
import { findDriver, optionReleases, sharedOptions, type Driver } from '../../knowledge/drivers.ts';
import {
  dereference,
  driverSchemaName,
  propertyOf,
  schemaNamed,
  type OptionSchema,
} from '../../knowledge/option-schemas.ts';
import { inRange, type Version } from '../../knowledge/version.ts';
import { valuesNote } from '../daemons.ts';
import { paragraph, type Documentation } from '../documentation.ts';
import { details, lineNote, releaseNote } from '../releases.ts';
import type { Scene } from '../scene.ts';
import type { Candidate } from '../syntax/cursor.ts';
import type { Level } from './files.ts';
import type { Lineage } from './lineage.ts';

/** Read by the loader rather than looked up, so that the tables do not say where they belong. */
const STRUCTURAL = ['driver', 'provider', 'extends', 'requires', 'profiles'];
/** What most setups set, of those that no driver insists on. */
const USUAL = 'image size location minion grains script_args ssh_username ssh_host keyname private_key key_filename';

/** What is known of the options of one driver, or of those that all share. */
export class CloudOptions {
  private readonly roots: readonly OptionSchema[];

  constructor(
    private readonly scene: Scene,
    private readonly driver: string | undefined,
  ) {
    const name = driver === undefined ? undefined : driverSchemaName(driver, scene.target.version);
    this.roots = [...(name ? [schemaNamed(name)] : []), schemaNamed('shared')];
  }

  /** Lists are passed through: the keys of their items continue the path. */
  schemaAt([first = '', ...rest]: readonly string[]): { schema?: OptionSchema; items?: OptionSchema } {
    const root = this.roots.find((each) => propertyOf(each, first));
    if (!root || (root === this.roots.at(-1) && this.isNamesake(first))) return {};
    let schema = dereference(propertyOf(root, first), root);
    for (const name of rest) {
      const holder = dereference(schema?.items, root) ?? schema;
      schema = dereference(propertyOf(holder, name) ?? propertyOf(schema, name) ?? holder?.additionalProperties, root);
    }
    return { schema, items: dereference(schema?.items, root) };
  }

  valuesAt(path: readonly string[]): string[] {
    const { schema, items } = this.schemaAt(path);
    const listed = (schema?.enum ?? items?.enum ?? []).filter((value) => typeof value === 'string');
    return [schema?.type].flat().includes('boolean') ? [...listed, 'True', 'False'] : listed;
  }

  /** @param inUse What the setup's other providers or profiles set, which a new one is likely to need too. */
  topLevel(level: Level, lineage: Lineage, inUse: ReadonlySet<string>): Candidate[] {
    const byVersion = new Map(this.scene.versions.map((version) => [version, this.namesAt(level, version)]));
    const required = this.requiredAt(level, lineage);
    const usual = USUAL.split(' ');
    const own = this.roots.length > 1 ? this.roots[0] : undefined;
    const facts = this.factsIn(this.scene.target.version);
    return [...new Set([...byVersion.values()].flatMap((names) => [...names]))].map((label) => {
      const isDrivers = propertyOf(own, label) !== undefined || facts?.options.has(label) === true;
      const isRequired = required.includes(label);
      const note = lineNote(this.scene, (version) => byVersion.get(version)?.has(label) === true);
      const detail = details(isRequired && 'required', isDrivers && this.driver, note);
      const belongsElsewhere = level !== 'provider' && facts?.providerKeys.flat().includes(label);
      const isStructural = STRUCTURAL.includes(label);
      const tiers = [
        isRequired && isStructural,
        isRequired,
        inUse.has(label),
        isStructural || usual.includes(label),
        isDrivers,
        true,
      ];
      const rank = belongsElsewhere && !isRequired ? tiers.length : tiers.indexOf(true);
      return { ...this.candidateAt([label]), detail, rank };
    });
  }

  nested(path: readonly string[]): Candidate[] {
    const { schema, items } = this.schemaAt(path);
    const holder = items?.properties ? items : schema;
    return Object.keys(holder?.properties ?? {}).map((label) => {
      const isRequired = holder?.required?.includes(label) === true;
      const detail = details(isRequired && 'required');
      return { ...this.candidateAt([...path, label]), isListed: holder === items, detail, rank: isRequired ? -1 : 0 };
    });
  }

  documentationAt(path: readonly string[]): Documentation {
    const [option = ''] = path;
    const description = this.schemaAt(path).schema?.description;
    const shared = this.isNamesake(option) ? undefined : optionReleases(option);
    const own = this.driver === undefined ? undefined : optionReleases(option, this.driver);
    if (description === undefined && (path.length > 1 || (shared ?? own) === undefined)) return [];
    const isDrivers = this.driver !== undefined && shared === undefined && (own !== undefined || this.roots.length > 1);
    // The data follows neither the keys inside an option nor those that the loader reads.
    const isTraced = path.length === 1 && !STRUCTURAL.includes(option);
    const ranges = [shared, own].filter((range) => range !== undefined);
    return [
      ...paragraph(
        { code: path.join('.') },
        isDrivers ? ` (option of the ${this.driver} driver)` : ' (salt-cloud option)',
      ),
      ...paragraph(description),
      ...valuesNote(this.valuesAt(path)),
      ...(isTraced && ranges.length > 0 ? releaseNote(this.scene, [ranges.join(' || ')]) : []),
    ];
  }

  /** A driver's `user` has nothing to do with the global setting of that name. */
  private isNamesake(option: string): boolean {
    return (
      sharedOptions().get(option)?.vm === false && this.factsIn(this.scene.target.version)?.options.has(option) === true
    );
  }

  private candidateAt(path: readonly string[]): Candidate {
    const { schema } = this.schemaAt(path);
    const types = [schema?.type].flat().filter((type) => type !== 'null');
    const takes = types.every((type) => type === 'object' || type === 'array') ? 'block' : 'value';
    return { label: path.at(-1) ?? '', sort: 'option', takes, documentation: paragraph(schema?.description) };
  }

  /** A driver that the release lacks has that reported, and its nearest facts serve meanwhile. */
  private factsIn(version: Version): Driver | undefined {
    return this.driver === undefined ? undefined : useDriver(this.driver, version, () => false).facts;
  }

  private namesAt(level: Level, version: Version): Set<string> {
    const { driver } = this;
    const facts = this.factsIn(version);
    const shared = [...sharedOptions(version)]
      .filter(
        ([name, places]) => (level === 'global' ? places.global : places.vm) && propertyOf(this.roots.at(-1), name),
      )
      .map(([name]) => name);
    // The schemas also have options that are read in ways which the tables do not trace.
    const untraced = Object.keys(this.roots[0]?.properties ?? {}).filter((name) => {
      const own = driver === undefined ? undefined : optionReleases(name, driver);
      if (own !== undefined) return this.roots.length > 1 && inRange(version, own);
      return optionReleases(name) === undefined && (this.roots.length > 1 || !facts);
    });
    const names = [
      ...shared,
      ...untraced,
      ...(facts?.options.keys() ?? []),
      ...(facts?.providerKeys.flat() ?? []),
      ...(facts?.profileKeys ?? []).map(({ key }) => key),
    ];
    const structural = {
      global: [],
      provider: [driverKey(version), 'extends'],
      profile: ['provider', 'extends'],
      host: ['provider', 'requires'],
    };
    return new Set([
      ...structural[level],
      ...names.filter((name) => !STRUCTURAL.includes(name) && !RENAMED_OVERRIDES.has(name)),
    ]);
  }

  private requiredAt(level: Level, { options }: Lineage): string[] {
    const { version } = this.scene.target;
    const facts = this.driver === undefined ? undefined : findDriver(this.driver, version);
    const missing = (keys: readonly string[]): string[] => keys.filter((key) => !options.has(key));
    if (level === 'provider') {
      const [nearest = []] = (facts?.providerKeys ?? []).map(missing).sort((a, b) => a.length - b.length);
      return [...missing([driverKey(version)]), ...nearest];
    }
    const demanded = (facts?.profileKeys ?? []).filter(
      ({ when, unless = [] }) => (when === undefined || options.has(when)) && !unless.some((key) => options.has(key)),
    );
    return level === 'global'
      ? []
      : missing([...(level === 'profile' ? ['provider'] : []), ...demanded.map(({ key }) => key)]);
  }
}

function driverKey(version: Version): string {
  return behaviourOf(version).readsDriverKey ? 'driver' : 'provider';
}
