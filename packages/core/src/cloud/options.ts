import { lazy, remember } from '../collections.ts';
import { driverNames, driverOptionNames, sharedOptions } from '../knowledge/drivers.ts';
import { dereference, propertyOf, schemaNamed, type OptionSchema } from '../knowledge/option-schemas.ts';
import type { Entry, Value } from '../syntax/yaml/value.ts';
import type { Block } from './blocks.ts';
import { RENAMED_OVERRIDES } from './maps.ts';

const namesByDriver = new Map<string, ReadonlySet<string>>();

/** What any driver reads in any release. */
export const everyDriverOption = lazy(
  (): ReadonlySet<string> => new Set(driverNames().flatMap((driver) => [...driverOptionNames(driver)])),
);

/** What the shared code and the block's driver read, in any release. */
export function optionNamesFor({ driver, schema }: Block): ReadonlySet<string> {
  return remember(namesByDriver, `${driver?.facts ? driver.name : ''} ${schema ?? ''}`, () => {
    const described = [schemaNamed('shared'), ...(schema ? [schemaNamed(schema)] : [])];
    return new Set([
      ...(driver?.facts ? driverOptionNames(driver.name) : []),
      ...described.flatMap(({ properties }) => Object.keys(properties ?? {})),
      ...sharedOptions().keys(),
      ...RENAMED_OVERRIDES.keys(),
    ]);
  });
}

/** Calls `visit` with each value in a block that a schema describes, and the keys that lead to it. */
export function forEachDescribed(
  block: Block,
  visit: (value: Value, schema: OptionSchema, path: readonly Entry[]) => void,
): void {
  const roots = [...(block.schema ? [schemaNamed(block.schema)] : []), schemaNamed('shared')];
  for (const entry of block.settings.entries.values()) {
    const root = roots.find((each) => propertyOf(each, entry.name));
    if (!root) continue;
    const descend = (value: Value, reference: OptionSchema | undefined, path: readonly Entry[]): void => {
      const schema = dereference(reference, root);
      if (!schema) return;
      visit(value, schema, path);
      if (value.kind === 'list') for (const item of value.items) descend(item, schema.items, path);
      if (value.kind !== 'mapping') return;
      for (const inner of value.entries.values()) {
        descend(inner.value, propertyOf(schema, inner.name) ?? schema.additionalProperties, [...path, inner]);
      }
    };
    descend(entry.value, propertyOf(root, entry.name), [entry]);
  }
}
