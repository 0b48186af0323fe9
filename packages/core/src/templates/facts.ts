import data from '../../data/curated/templates.json' with { type: 'json' };
import { lazy } from '../collections.ts';
import { inRange, type Version, type VersionRange } from '../knowledge/version.ts';
import { BOOLEAN, listOf, mappingOf, NUMBER, UNICODE, UNKNOWN, type Shape } from './shape.ts';

export type TemplateTrait = keyof typeof data.traits;

export function hasTemplateTrait(version: Version, trait: TemplateTrait): boolean {
  return inRange(version, data.traits[trait].releases);
}

export function templateTraitLink(trait: TemplateTrait): string | undefined {
  const entry: { readonly releases: string; readonly link?: string } = data.traits[trait];
  return entry.link;
}

export type CallableKind = 'filter' | 'test' | 'global';

/** Who supplies a filter, a test or a global function. */
export interface Supply {
  /** The releases in which Salt itself does. */
  readonly salt?: VersionRange;
  /** The first Jinja that does, or `*` for any. */
  readonly jinja?: string;
}

const supplies = lazy(() => {
  const found = new Map<string, Supply>();
  for (const group of data.callables) {
    const { salt, jinja }: Supply = group;
    for (const name of group.names) {
      const earlier = found.get(`${group.kind} ${name}`);
      found.set(`${group.kind} ${name}`, { salt: salt ?? earlier?.salt, jinja: jinja ?? earlier?.jinja });
    }
  }
  return found;
});

export function supplyOf(kind: CallableKind, name: string): Supply | undefined {
  return supplies().get(`${kind} ${name}`);
}

export function callableNames(kind: CallableKind): string[] {
  return data.callables.flatMap((group) => (group.kind === kind ? group.names : []));
}

export interface GrainLoss {
  readonly names: readonly string[];
  /** The releases that lack it. */
  readonly releases: VersionRange;
  readonly replacement?: string;
  readonly extension?: string;
}

export function grainLoss(name: string): GrainLoss | undefined {
  return data.lostGrains.find(({ names }) => names.includes(name));
}

export interface GrainChange {
  readonly names: readonly string[];
  /** The releases that have the new value. */
  readonly releases: VersionRange;
  readonly change: string;
  readonly link?: string;
}

export function grainChange(name: string): GrainChange | undefined {
  return data.changedGrains.find(({ names }) => names.includes(name));
}

/** What a grain holds on a release, on the systems where it once held `value`. */
export function replacedGrainValue(version: Version, grain: string, value: string): string | undefined {
  return data.replacedGrainValues.find(
    (each) => each.grain === grain && each.values.includes(value) && inRange(version, each.releases),
  )?.replacement;
}

export function takesContainer(argument: string): boolean {
  return data.containerArguments.names.includes(argument);
}

function shapeNamed(type: string): Shape {
  if (type.startsWith('list of ')) return listOf(shapeNamed(type.slice('list of '.length)));
  if (type.startsWith('mapping of ')) return mappingOf(UNICODE, [], shapeNamed(type.slice('mapping of '.length)));
  return { text: UNICODE, number: NUMBER, boolean: BOOLEAN }[type] ?? UNKNOWN;
}

function shapesByName(types: Readonly<Record<string, readonly string[]>>): ReadonlyMap<string, Shape> {
  return new Map(Object.entries(types).flatMap(([type, names]) => names.map((name) => [name, shapeNamed(type)])));
}

export const grainShapes = lazy(() => shapesByName(data.grainTypes.types));
export const functionShapes = lazy(() => shapesByName(data.functionTypes.types));
export const filterShapes = lazy(() => shapesByName(data.filterTypes.types));
