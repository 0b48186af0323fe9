import { remember } from '../collections.ts';
import type { Range } from '../source/range.ts';
import type { SourceFile } from '../source/source-file.ts';
import { UNKNOWN_TEXT } from '../syntax/jinja/index.ts';
import type { Value } from '../syntax/yaml/value.ts';
import { readDocument, STATE_TEMPLATE } from '../workspace/document.ts';
import {
  BOOLEAN,
  join,
  joinAll,
  listOf,
  mappingOf,
  MAX_NESTING,
  NONE,
  NOTHING,
  NUMBER,
  textOf,
  UNICODE,
  UNKNOWN,
  type Shape,
} from './shape.ts';

const shapes = new WeakMap<Value, Shape>();

/** The data in a YAML or JSON template, or in a part of one, over all the ways that it may render. */
export function shapeOfData(source: SourceFile, range?: Range): Shape {
  const read = (variant: number): ReturnType<typeof readDocument> =>
    readDocument({ source }, { dialect: 'salt', environment: STATE_TEMPLATE, range, variant });
  return joinAll(
    Array.from({ length: read(0).variants }, (_, variant) => {
      const { loaded, yaml } = read(variant);
      return yaml.value ? shapeOfValue(yaml.value, 0) : loaded ? NOTHING : UNKNOWN;
    }),
  );
}

function shapeOfValue(value: Value, depth: number): Shape {
  if (depth > MAX_NESTING) return UNKNOWN;
  switch (value.kind) {
    case 'unknown':
      return value.text.replaceAll(UNKNOWN_TEXT, '').trim() === '' ? UNKNOWN : UNICODE;
    case 'string':
    case 'date':
      // Templates get the decrypted text, which need not have the line breaks of the armour.
      return value.text.includes('-----BEGIN PGP MESSAGE-----') ? UNICODE : textOf(value.text, true);
    case 'integer':
    case 'float':
      return NUMBER;
    case 'boolean':
      return BOOLEAN;
    case 'null':
      // In a template, a key may seem empty only because we could not tell what is printed under it.
      return value.unquoted || !value.span.file.text.includes('{') ? NONE : UNKNOWN;
    case 'list':
      return remember(shapes, value, () => listOf(joinAll(value.items.map((item) => shapeOfValue(item, depth + 1)))));
    case 'mapping':
      return remember(shapes, value, () => {
        const named = new Map<string, Shape>();
        let [keys, others] = [NOTHING, NOTHING];
        for (const { name, key, value: member } of value.entries.values()) {
          keys = join(keys, key.kind === 'unknown' ? UNICODE : shapeOfValue(key, depth));
          if (key.kind === 'unknown') others = joinAll([others, shapeOfValue(member, depth + 1), UNKNOWN]);
          else named.set(name, shapeOfValue(member, depth + 1));
        }
        return mappingOf(keys, named, others);
      });
  }
}
