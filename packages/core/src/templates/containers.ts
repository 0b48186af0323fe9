import { remember } from '../collections.ts';
import { UNKNOWN_TEXT } from '../syntax/jinja/index.ts';
import { takesContainer } from './facts.ts';
import type { Print } from './frame.ts';
import type { TemplateReading } from './reading.ts';
import { isOnly, MAX_NESTING, type Shape } from './shape.ts';
import type { Use } from './uses.ts';

/** What lies inside a container, at any depth. */
export type Content =
  | 'unicode'
  | 'literal'
  | 'unknown'
  | 'number'
  | 'none'
  | 'newline'
  | 'comma'
  | 'astral'
  | 'number-key'
  | 'tuple'
  | 'list'
  | 'view';

export interface PrintedContainer {
  readonly noun: 'list' | 'mapping' | 'list or mapping';
  /** How we know: by inference, where `maybe` allows for a scalar too, or only from what is done with it. */
  readonly evidence: 'certain' | 'maybe' | 'other-uses' | 'argument' | 'receiving-template';
  readonly contents: ReadonlySet<Content>;
}

const known = new WeakMap<object, ReadonlySet<Content>>();

export function contentsOf(shape: Shape, depth = 0): ReadonlySet<Content> {
  const { list, mapping, view } = shape;
  if (depth > MAX_NESTING) return new Set(['unknown']);
  const ofList = (part: { item: Shape }): ReadonlySet<Content> =>
    remember(known, part, () => new Set(ofMember(part.item, depth)));
  const ofMapping =
    mapping &&
    remember(known, mapping, () => {
      const members = [mapping.key, mapping.others, ...mapping.entries.values()];
      return new Set<Content>([
        ...members.flatMap((member) => ofMember(member, depth)),
        ...(mapping.key.number || mapping.key.boolean ? (['number-key'] as const) : []),
      ]);
    });
  return new Set([...(list ? ofList(list) : []), ...(view ? ofList(view) : []), ...(ofMapping ?? [])]);
}

function ofMember(shape: Shape, depth: number): Content[] {
  const { text } = shape;
  const flags: [Content, boolean | undefined][] = [
    ['unicode', text?.unicode],
    ['literal', text?.unicode === false],
    ['unknown', shape.unknown === true || (text !== undefined && text.unicode === undefined)],
    ['number', shape.number === true || shape.boolean],
    ['none', shape.none === true && !shape.unknown],
    ['newline', text?.hasNewline],
    ['comma', text?.hasComma],
    ['astral', text?.hasAstral],
    ['list', shape.list !== undefined],
    ['tuple', shape.list?.isTuple],
    ['view', shape.view !== undefined],
  ];
  return [...flags.flatMap(([content, holds]) => (holds ? content : [])), ...contentsOf(shape, depth + 1)];
}

/** The keys that lead to a string with a line break, as far as they are known. */
export function keysToNewline({ list, mapping }: Shape, depth = 0): string[] {
  if (depth > MAX_NESTING) return [];
  for (const [key, member] of mapping?.entries ?? []) {
    if (ofMember(member, depth).includes('newline')) return [key, ...keysToNewline(member, depth + 1)];
  }
  return list ? keysToNewline(list.item, depth + 1) : [];
}

export function holdsList(shape: Shape): boolean {
  return shape.list !== undefined || contentsOf(shape).has('list');
}

/** What a `{{ }}` prints, if that is or may be a list or a mapping. */
export function printedContainer(print: Print, template: TemplateReading): PrintedContainer | undefined {
  const { shape } = print;
  // What a macro's arguments hold is judged at its calls.
  if (print.macro === 'uncalled' && shape.origin?.startsWith('parameter:')) return undefined;
  if (shape.list?.isTuple) return undefined;
  if (shape.list ?? shape.mapping ?? shape.view) {
    const contents = new Set(contentsOf(shape));
    // Data that we cannot see is taken to be like what we can, so only a list of numbers is safe from it.
    const isNumeric = contents.has('number') && !shape.mapping && !contents.has('literal');
    const isEmpty = contents.size === 0;
    if ((shape.unknown && !isNumeric) || (shape.overridable && isEmpty)) contents.add('unknown');
    const isCertain = isOnly(shape, 'list', 'mapping', 'view') && print.macro !== 'uncalled';
    const noun = shape.mapping ? ((shape.list ?? shape.view) ? 'list or mapping' : 'mapping') : 'list';
    return { noun, evidence: isCertain ? 'certain' : 'maybe', contents };
  }
  const evidence =
    isOnly(shape, 'unknown') || (shape.unknown && shape.none) ? evidenceFromUse(print, template) : undefined;
  return evidence && { noun: 'list or mapping', evidence, contents: new Set(['unknown']) };
}

function evidenceFromUse(print: Print, template: TemplateReading): PrintedContainer['evidence'] | undefined {
  const { shape, placement } = print;
  const { uses, importedUses } = template.inferred;
  const isShared = /^(?:pillar|grains|salt|variable)\b/.test(shape.origin ?? '');
  const seen = new Set([uses, ...(isShared ? importedUses : [])].flatMap((each) => [...each.of(shape.origin)]));
  if (seen.has('scalar') || seen.has('type-tested') || shape.text) return undefined;
  if (seen.has('container')) return 'other-uses';

  const key = placement?.position === 'value' && !placement.isItem ? placement.key : undefined;
  if (!key || template.template?.kind === 'pillar') return undefined;
  const isArgument = key.startsItem && key.parent?.parent?.parent === undefined;
  if (isArgument && takesContainer(key.name)) return 'argument';
  const received = usesInReceiver(print, template);
  if (received.has('scalar') || received.has('type-tested')) return undefined;
  // Strings are serialised too, so that counts only for a name in the plural.
  const isSerialisedPlural = (received.has('serialised') || seen.has('serialised')) && /[^su]s$/.test(key.name);
  return received.has('container') || isSerialisedPlural ? 'receiving-template' : undefined;
}

/** For a key under `context` or `defaults`: what the state's source template does with that variable. */
function usesInReceiver({ placement, file }: Print, { shapes }: TemplateReading): ReadonlySet<Use> {
  const { name, parent } = placement?.key ?? {};
  const address = /^(?:context|defaults)$/.test(parent?.name ?? '') ? parent?.parent?.scalars.get('source') : undefined;
  // A computed first step is nearly always the state's own folder.
  const path = address?.replace(/^salt:\/\//, '').replace(new RegExp(`^${UNKNOWN_TEXT}/`), './');
  const source = path === undefined ? undefined : shapes.tree.resolve(file, path);
  return source && name !== undefined ? shapes.template(source).uses.of(`name:${name}`) : new Set();
}
