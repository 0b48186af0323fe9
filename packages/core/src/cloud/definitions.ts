import type { Span } from '../source/source-file.ts';
import { emptyMapping, type Entry, type Mapping, type Value } from '../syntax/yaml/value.ts';
import type { Behaviour } from './behaviour.ts';

/** A provider, a profile or a host in a map. */
export interface Definition {
  readonly name: string;
  readonly nameSpan: Span;
  /** The settings written under the name. Open and empty where they cannot be read. */
  readonly own: Mapping;
}

/** Definitions by name, and whether there may be others that we cannot see. */
export interface Catalogue<Item> {
  readonly all: readonly Item[];
  readonly byName: ReadonlyMap<string, readonly Item[]>;
  readonly open: boolean;
}

export function isReservedName(name: string, behaviour: Behaviour): boolean {
  return ['include', 'default_include', 'conf_file'].includes(name) || (name === 'user' && behaviour.reservesUser);
}

export function definitionOf({ name, key }: Entry, body: Value): Definition {
  return { name, nameSpan: key.span, own: body.kind === 'mapping' ? body : emptyMapping(body.span, true) };
}

/** Whether it defines an anchor, and so may be there only to be merged into others. */
export function holdsAnchor({ nameSpan, own }: Definition): boolean {
  return own.span.file === nameSpan.file && /[:-]\s+&[\w-]/.test(nameSpan.file.text.slice(nameSpan.end, own.span.end));
}
