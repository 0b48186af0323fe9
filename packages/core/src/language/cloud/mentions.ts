import type { CloudConfig } from '../../cloud/config.ts';
import { isReservedName } from '../../cloud/definitions.ts';
import { groupBy } from '../../collections.ts';
import type { SourceFile, Span } from '../../source/source-file.ts';
import { textOf } from '../../states/declarations.ts';
import { UNKNOWN_TEXT } from '../../syntax/jinja/index.ts';
import { valueOf, type Value } from '../../syntax/yaml/value.ts';
import { keyNamed, keysOf, readWord, scalarsOf, textUnder, type Node, type Word } from '../syntax/nodes.ts';
import { outlineOf } from '../syntax/outline.ts';
import { maskedText } from '../syntax/tags.ts';
import type { CloudFile } from './files.ts';

export type Role = 'provider' | 'profile';

/** A place that defines a provider or a profile, or names one. */
export interface Mention {
  readonly role: Role;
  /** With UNKNOWN_TEXT for what we cannot work out. */
  readonly name: string;
  /** The name alone, without quotes or `:driver`. */
  readonly span: Span;
  /** The scalar that holds it. */
  readonly word: Word;
  readonly isDefinition: boolean;
  /** Jinja writes the name or a part of it, whether or not we can tell the result. */
  readonly isComputed: boolean;
  /** Absent in a state, which may be run with any setup. */
  readonly config?: CloudConfig;
}

interface LoadedName extends Pick<Mention, 'role' | 'span' | 'isDefinition'> {
  readonly text: string;
}

/** The keys that define the providers or the profiles of a file. */
export function definitionNodes({ source, range, kind, config }: CloudFile, role: Role): Node[] {
  const root = outlineOf(source, range);
  if (kind === 'cloud-config') return role === 'provider' ? keysOf(keyNamed(root, 'providers')) : [];
  return kind === `cloud-${role}s`
    ? keysOf(root).filter(({ word }) => !isReservedName(word.text, config.behaviour))
    : [];
}

/** The text has those of every Jinja branch, even in a broken file. The model adds what Jinja and anchors supply. */
export function mentionsIn(files: readonly CloudFile[]): Mention[] {
  return [...groupBy(files, ({ config }) => config)].flatMap(([config, group]) => {
    const loaded = groupBy(loadedNames(config), ({ span }) => span.file.path);
    return group.flatMap((file) => combine(writtenMentions(file), loaded.get(file.source.path) ?? [], config));
  });
}

function combine(written: readonly Mention[], names: readonly LoadedName[], config: CloudConfig): Mention[] {
  const literal = new Set(written.filter(({ isComputed }) => !isComputed).map(({ span }) => span.start));
  const loaded = names.map((name) => loadedMention(name, config)).filter(({ span }) => !literal.has(span.start));
  const isExplained = ({ span, isComputed }: Mention): boolean =>
    isComputed && loaded.some((other) => other.span.start < span.end && span.start < other.span.end);
  return [...written.filter((mention) => !isExplained(mention)), ...loaded].sort((a, b) => a.span.start - b.span.start);
}

/** What the `cloud` states, and orchestrations that call the `cloud` runner, are given. */
export function mentionsInState(source: SourceFile): Mention[] {
  if (!source.text.includes('cloud.')) return [];
  return keysOf(outlineOf(source))
    .flatMap(keysOf)
    .flatMap((call) => {
      const named = (role: Role, holder: Node | undefined, argument: string): Mention[] =>
        valuesOf([holder], argument).map((word) => mentionOf(source, word, role, false));
      if (call.word.text === 'cloud.profile') return named('profile', call, 'profile');
      if (call.word.text === 'cloud.present') return named('provider', call, 'cloud_provider');
      const runsProfile = call.word.text === 'salt.runner' && textUnder(call, 'name') === 'cloud.profile';
      return runsProfile ? [call, keyNamed(call, 'kwarg')].flatMap((holder) => named('profile', holder, 'prof')) : [];
    });
}

function writtenMentions(file: CloudFile): Mention[] {
  const { source, range, kind, config } = file;
  const [providers, profiles] = [definitionNodes(file, 'provider'), definitionNodes(file, 'profile')];
  const sections =
    kind === 'cloud-map' ? keysOf(outlineOf(source, range)).filter(({ word }) => word.text !== 'include') : [];
  const each = (words: readonly Word[], role: Role, isDefinition = false): Mention[] =>
    words.map((word) => mentionOf(source, word, role, isDefinition, config));
  const wordsOf = (nodes: readonly Node[]): Word[] => nodes.map(({ word }) => word);
  return [
    ...each(wordsOf(providers), 'provider', true),
    ...each(wordsOf(profiles), 'profile', true),
    ...each(valuesOf(providers, 'extends'), 'provider'),
    ...each(valuesOf([...profiles, ...sections.flatMap(keysOf)], 'provider'), 'provider'),
    ...each([...valuesOf(profiles, 'extends'), ...wordsOf(sections)], 'profile'),
  ];
}

function loadedMention({ role, span, text, isDefinition }: LoadedName, config: CloudConfig): Mention {
  const { file, start } = span;
  const read = readWord(maskedText(file).slice(start, span.end), 0, /[\r\n]/g);
  const word = { ...read, start: start + read.start, end: start + read.end, next: start + read.next };
  const mention = mentionOf(file, word, role, isDefinition, config);
  // A form that only the loader can read, such as a folded scalar, cannot be rewritten either.
  return { ...mention, name: nameIn(text, role, isDefinition), isComputed: mention.isComputed || word.text !== text };
}

/** The names that stand in for those of a file that does not load have their own span as a value, and are left out. */
function loadedNames(config: CloudConfig): LoadedName[] {
  const names: LoadedName[] = [];
  const add = (role: Role, span: Span | undefined, text: string | undefined, isDefinition = false): void => {
    if (span && text !== undefined) names.push({ role, span, text, isDefinition });
  };
  const addValue = (role: Role, value: Value | undefined): void => {
    add(role, value?.span, textOf(value));
  };
  for (const { name, nameSpan, own } of config.providers().all) {
    if (own.span !== nameSpan) add('provider', nameSpan, name, true);
    addValue('provider', valueOf(own, 'extends'));
  }
  for (const { name, nameSpan, own } of config.profiles().all) {
    if (own.span !== nameSpan) add('profile', nameSpan, name, true);
    addValue('provider', valueOf(own, 'provider'));
    addValue('profile', valueOf(own, 'extends'));
  }
  for (const { entry, hosts } of config.maps().flatMap(({ sections }) => sections)) {
    if (entry.value.span !== entry.key.span) add('profile', entry.key.span, entry.name);
    for (const { own } of hosts) addValue('provider', valueOf(own, 'provider'));
  }
  return names;
}

/** The scalars under a key of each holder. An alias says nothing itself; the model knows where it leads. */
function valuesOf(holders: readonly (Node | undefined)[], key: string): Word[] {
  return holders
    .flatMap(keysOf)
    .flatMap((node) => (node.word.text === key ? scalarsOf(node) : []))
    .flatMap(({ word }) => (word.quote === '' && word.text.startsWith('*') ? [] : word));
}

function mentionOf(source: SourceFile, word: Word, role: Role, isDefinition: boolean, config?: CloudConfig): Mention {
  const name = nameIn(word.text, role, isDefinition);
  const length = nameIn(maskedText(source).slice(word.start, word.end), role, isDefinition).length;
  const span = source.span(word.start, word.start + length);
  return { role, name, span, word, isDefinition, isComputed: name.includes(UNKNOWN_TEXT), config };
}

function nameIn(text: string, role: Role, isDefinition: boolean): string {
  return role === 'provider' && !isDefinition ? text.replace(/:[^]*/, '') : text;
}
