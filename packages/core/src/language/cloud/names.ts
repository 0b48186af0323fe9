import type { CloudConfig } from '../../cloud/config.ts';
import type { Definition } from '../../cloud/definitions.ts';
import type { Lookup } from '../../cloud/resolver.ts';
import { groupBy, lazy } from '../../collections.ts';
import { placeKey, type SourceFile } from '../../source/source-file.ts';
import { isComputed } from '../../states/declarations.ts';
import type { Scene } from '../scene.ts';
import { everyCloudFile, type CloudFile } from './files.ts';
import { mentionsIn, mentionsInState, type Mention, type Role } from './mentions.ts';

export function lookUp(config: CloudConfig, role: Role, name: string): Lookup<Definition> {
  return (role === 'provider' ? config.providerResolver() : config.profileResolver()).find(name);
}

/** A loop may give one place several names. */
export function mentionsAt(source: SourceFile, file: CloudFile | undefined, offset: number): Mention[] {
  return (file ? mentionsIn([file]) : mentionsInState(source)).filter(
    ({ word }) => word.start - word.quote.length <= offset && offset <= word.end,
  );
}

/** The providers and profiles of a project, and what refers to them. Each setup has names of its own. */
export class CloudNames {
  constructor(
    private readonly scene: Scene,
    private readonly own: CloudFile | undefined,
  ) {}

  readonly all = lazy((): readonly Mention[] => [
    ...mentionsIn(everyCloudFile(this.scene, this.own)),
    ...this.scene.states().tree.slsPaths.flatMap((path) => mentionsInState(this.scene.source(path))),
  ]);

  private readonly definitions = lazy(() =>
    groupBy(this.all(), ({ role, name, isDefinition }) => (isDefinition ? `${role} ${name}` : undefined)),
  );

  /** What a name may stand for in a setup. The definitions are of several setups where that cannot be told. */
  definitionsOf({ role, name, config }: Pick<Mention, 'role' | 'name' | 'config'>): Mention[] {
    const definitions = this.definitions().get(`${role} ${name}`) ?? [];
    if (!config || definitions.length === 0) return definitions;
    const inSetup = (other: CloudConfig | undefined): Mention[] =>
      definitions.filter((each) => each.config?.setup.id === other?.setup.id);
    if (inSetup(config).length > 0) return inSetup(config);
    const [found] = lookUp(config, role, name).found;
    const holder = found && definitions.find(({ span }) => span.file.path === found.nameSpan.file.path);
    if (holder) return inSetup(holder.config);
    const hasOwn = (role === 'provider' ? config.providers() : config.profiles()).all.length > 0;
    return definitions.filter((each) => !(hasOwn && config.standsAlone() && each.config?.standsAlone()));
  }

  /** Every mention that may stand for the same thing, definitions included. */
  occurrencesOf(mention: Mention): Mention[] {
    if (isComputed(mention.name)) return [mention];
    const setupsOf = (each: Mention): (string | undefined)[] => {
      const definitions = this.definitionsOf(each);
      return (definitions.length > 0 ? definitions : [each]).map(({ config }) => config?.setup.id);
    };
    const setups = new Set(setupsOf(mention));
    const found = this.all()
      .filter(({ role, name }) => role === mention.role && name === mention.name)
      .filter((each) => setupsOf(each).some((id) => setups.has(id)));
    return [...new Map(found.map((each) => [placeKey(each.span), each])).values()];
  }
}
