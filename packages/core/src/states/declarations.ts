import type { Span } from '../source/source-file.ts';
import { UNKNOWN_TEXT } from '../syntax/jinja/index.ts';
import { itemsOf, type Entry, type Mapping, type Value } from '../syntax/yaml/value.ts';

/** One state: a function of a state module, under an ID. */
export interface Declaration {
  /** Names have UNKNOWN_TEXT for their computed parts. */
  readonly id: string;
  readonly idSpan: Span;
  readonly module: string;
  readonly moduleSpan: Span;
  /** Absent where none is given, which is fine under `extend`. */
  readonly function?: string;
  readonly functionSpan: Span;
  /** In order, with repeats. */
  readonly arguments: readonly Entry[];
  /** What stands under the module's key. Absent for `id: module.function`. */
  readonly body?: Value;
  /** True where a template may add arguments that we cannot see. */
  readonly open: boolean;
  readonly isExtension: boolean;
}

/** Top-level keys that are not IDs. */
export const RESERVED_KEYS: readonly string[] = ['include', 'exclude', 'extend'];

export function isComputed(name: string): boolean {
  return name.includes(UNKNOWN_TEXT);
}

/** The text of a scalar, as far as it is known. */
export function textOf(value: Value | undefined): string | undefined {
  return value === undefined || value.kind === 'list' || value.kind === 'mapping' || value.kind === 'null'
    ? undefined
    : value.text || (value.kind === 'unknown' ? UNKNOWN_TEXT : '');
}

/** The argument that counts: of repeats, the last. */
export function argumentOf(declaration: Declaration, name: string): Entry | undefined {
  return declaration.arguments.findLast((entry) => entry.name === name);
}

export function functionName(declaration: Declaration): string {
  return `${declaration.module}.${declaration.function ?? UNKNOWN_TEXT}`;
}

/** The entries of a file that declare an ID, and those under `extend`. */
export function idEntries(data: Mapping): { entry: Entry; isExtension: boolean }[] {
  const extend = data.entries.get('extend')?.value;
  const own = [...data.entries.values()].filter(({ name }) => !RESERVED_KEYS.includes(name) && !name.startsWith('__'));
  return [
    ...own.map((entry) => ({ entry, isExtension: false })),
    ...Array.from(extend?.kind === 'mapping' ? extend.entries.values() : [], (entry) => ({ entry, isExtension: true })),
  ];
}

export function readDeclarations(data: Mapping): Declaration[] {
  return idEntries(data).flatMap(({ entry: { name: id, key, value }, isExtension }): Declaration[] => {
    const common = { id, idSpan: key.span, isExtension };
    if (value.kind === 'mapping') {
      return [...value.entries.values()]
        .filter(({ name }) => !name.startsWith('__'))
        .map((entry) => ({ ...common, ...readCall(entry) }));
    }
    const text = textOf(value) ?? '';
    if ((value.kind !== 'string' && value.kind !== 'unknown') || !text.includes('.')) return [];
    return [{ ...common, ...splitName(text, value.span), arguments: [], open: value.kind === 'unknown' }];
  });
}

type Named = Pick<Declaration, 'module' | 'moduleSpan' | 'function' | 'functionSpan'>;

function splitName(name: string, span: Span): Named {
  const dot = name.indexOf('.');
  const parts = dot === -1 ? { module: name } : { module: name.slice(0, dot), function: name.slice(dot + 1) };
  return { ...parts, moduleSpan: span, functionSpan: span };
}

function readCall({ name, key, value }: Entry): Named & Pick<Declaration, 'arguments' | 'body' | 'open'> {
  const items = value.kind === 'list' ? itemsOf(value) : [];
  const named = splitName(name, key.span);
  const listed =
    named.function === undefined ? items.find(({ kind }) => kind === 'string' || kind === 'unknown') : undefined;
  const all = items.flatMap((item) => (item.kind === 'mapping' ? [...item.entries.values()] : []));
  return {
    ...named,
    ...(listed && { function: textOf(listed), functionSpan: listed.span }),
    arguments: all,
    body: value,
    open:
      value.kind === 'unknown' ||
      (value.kind === 'list' && value.open) ||
      items.some(({ kind }) => kind === 'unknown') ||
      all.some((entry) => isComputed(entry.name)),
  };
}
