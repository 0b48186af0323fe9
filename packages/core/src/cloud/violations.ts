import type { ErrorObject } from 'ajv';
import { propertyOf, schemaNamed, type OptionSchema, type SchemaName } from '../knowledge/option-schemas.ts';
import { validatorFor } from '../knowledge/option-validators.ts';
import { isTruthy, toPlain, type Entry, type Mapping, type Value } from '../syntax/yaml/value.ts';
import { oncePerBlock } from './blocks.ts';
import { isStandIn } from './stand-ins.ts';

/** A value that does not fit its option's schema. */
export interface Violation {
  readonly value: Value;
  /** The keys that lead to it. */
  readonly path: readonly Entry[];
  /** It is an item of the list at `path`. */
  readonly isItem: boolean;
  readonly schema: OptionSchema;
  readonly keyword: string;
  readonly params: Readonly<Record<string, unknown>>;
}

export const violationsOf = oncePerBlock(({ settings, schema }): Violation[] => {
  if (settings.entries.size === 0) return [];
  const data = toPlain(settings);
  const isOverridden = ({ path: [option] }: Violation): boolean =>
    schema !== undefined && propertyOf(schemaNamed(schema), option?.name ?? '') !== undefined;
  const shared = validate('shared', data, settings).filter((violation) => !isOverridden(violation));
  return schema ? [...shared, ...validate(schema, data, settings)] : shared;
});

function validate(name: SchemaName, data: unknown, settings: Mapping): Violation[] {
  const validator = validatorFor(name);
  if (validator(data)) return [];
  const violations = (validator.errors ?? []).flatMap((error) =>
    error.keyword === 'if' ? [] : (locate(error, name, settings) ?? []),
  );
  // One value of the wrong type also fails the tests of its content.
  return violations.filter(
    (violation, index) => violations[index - 1]?.value !== violation.value && !isHarmless(violation),
  );
}

function locate(
  { instancePath, schemaPath, keyword, params }: ErrorObject,
  name: SchemaName,
  settings: Mapping,
): Violation | undefined {
  const path: Entry[] = [];
  let value: Value | undefined = settings;
  let isItem = false;
  for (const step of pointerSteps(instancePath)) {
    isItem = value?.kind === 'list';
    const entry: Entry | undefined = value?.kind === 'mapping' ? value.entries.get(step) : undefined;
    if (entry) path.push(entry);
    value = value?.kind === 'list' ? value.items[Number(step)] : entry?.value;
  }
  const schema = pointerSteps(decodeURIComponent(schemaPath))
    .slice(0, -1)
    .reduce<OptionSchema>((parent, step) => (parent as Record<string, OptionSchema>)[step] ?? {}, schemaNamed(name));
  return value && { value, path, isItem, schema, keyword, params };
}

function pointerSteps(pointer: string): string[] {
  return pointer
    .split('/')
    .slice(1)
    .map((step) => step.replaceAll('~1', '/').replaceAll('~0', '~'));
}

function isHarmless({ value, path, isItem, schema, keyword }: Violation): boolean {
  if (isStandIn(value)) return true;
  // Whether this one does harm depends on `deploy`, which may be set elsewhere.
  if (value.kind === 'boolean' && path.length === 1 && path[0]?.name === 'script') return true;
  if (keyword === 'required') return value.kind === 'mapping' && value.open;
  if (value.kind === 'integer' && [schema.type].flat().includes('boolean') && !schema.certain && !schema.consequence) {
    return true;
  }
  if (path.length > 1 || isItem) return false;
  // Salt passes over an option that is empty, and over most that are null.
  return value.kind === 'null' ? !schema.certain : value.kind !== 'boolean' && isTruthy(value) === false;
}
