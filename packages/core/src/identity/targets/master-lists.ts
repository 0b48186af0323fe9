import type { Span } from '../../source/source-file.ts';
import { itemsOf, stringOf, valueOf, type Entry, type Mapping, type Value } from '../../syntax/yaml/value.ts';
import { readable } from '../../wording/phrases.ts';
import type { OpenedFile } from '../../workspace/workspace.ts';
import type { Condition } from './condition.ts';
import type { Grant, GrantKind } from './grant.ts';
import type { Matchers } from './matchers.ts';
import { regexTree } from '../../syntax/regex/python-regex.ts';
import { entriesOf } from './top-file.ts';

export interface Master {
  readonly home: string;
  readonly settings: Mapping;
  /** The file that a path in the settings names, if it is in the tree. */
  readonly open: (path: string) => OpenedFile | undefined;
}

interface Listing {
  readonly kind?: GrantKind;
  readonly name: string;
  readonly target: string;
  readonly span: Span;
  readonly condition: Condition;
}

const KEYED_BY_REGEX = ['peer', 'peer_run', 'mine_get'];
const ACCESS_LISTS = ['publisher_acl', 'client_acl', 'peer'];
const EXPRESSION_LISTS = ['minionfs_whitelist', 'minionfs_blacklist'];
const EXPRESSION_FILES = ['autosign_file', 'autoreject_file'];
const TAG_WITH_ID = /(?<=^salt\/(?:minion|beacon)\/)[^/]+(?=\/)|(?<=^salt\/job\/[^/]+\/ret\/)[^/]+$/;

/** Everything in a master's configuration that picks minions by ID. */
export function grantsOfMaster(master: Master, matchers: Matchers): Grant[] {
  return [...listingsOf(master, matchers)].map(({ kind = 'master', name, target, condition, span }) => ({
    kind,
    name: readable(name),
    owner: master.home,
    condition,
    target: readable(target),
    path: span.file.path,
    line: span.file.position(span.start).line,
  }));
}

function* listingsOf({ settings, open }: Master, matchers: Matchers): Generator<Listing> {
  const listing = (name: string, target: string, span: Span, matcher: string): Listing => ({
    name,
    target,
    span,
    condition: matchers.condition(target, matcher),
  });
  /** Such an entry is tried as a glob, and then as a regular expression for the whole ID. */
  const expression = (name: string, target: string, span: Span): Listing => {
    const asRegex = regexTree(`${target}$`) ? [matchers.condition(`${target}$`, 'pcre')] : [];
    return {
      name,
      target,
      span,
      condition: { kind: 'or', operands: [matchers.condition(target, 'glob'), ...asRegex] },
    };
  };

  for (const { name, key, value } of entriesOf(valueOf(settings, 'nodegroups'))) {
    yield { ...listing(name, name, key.span, 'nodegroup'), kind: 'nodegroup', target: stringOf(value) ?? name };
  }
  for (const option of KEYED_BY_REGEX) {
    for (const { name, key } of entriesOf(valueOf(settings, option))) {
      yield listing(`${option} ${name}`, name, key.span, 'pcre');
    }
  }
  for (const [label, rights] of accessLists(settings)) {
    for (const { name, key } of soleEntries(rights)) {
      // `@runner` and the like are no minions.
      if (!name.startsWith('@')) yield listing(`${label} on ${name}`, name, key.span, 'compound');
    }
  }
  for (const { name, key } of soleEntries(valueOf(settings, 'reactor'))) {
    const glob = TAG_WITH_ID.exec(name)?.[0];
    if (glob !== undefined) yield listing(`reactor ${name}`, glob, key.span, 'glob');
  }
  for (const option of EXPRESSION_LISTS) {
    for (const item of itemsOf(valueOf(settings, option))) {
      if (item.kind === 'string') yield expression(option, item.text, item.span);
    }
  }
  for (const option of EXPRESSION_FILES) {
    const path = stringOf(valueOf(settings, option));
    const source = path === undefined ? undefined : open(path)?.source;
    if (!source) continue;
    for (const { 1: target = '', index } of source.text.matchAll(/^[ \t]*([^#\s].*)/gm)) {
      yield expression(option, target.trimEnd(), source.span(index, index));
    }
  }
}

/** Salt passes over an item that has more than one key. */
function soleEntries(list: Value | undefined): Entry[] {
  return itemsOf(list).flatMap((item) => (item.kind === 'mapping' && item.entries.size === 1 ? entriesOf(item) : []));
}

function accessLists(settings: Mapping): [label: string, rights: Value][] {
  const lists = [
    ...ACCESS_LISTS.map((name) => ({ name, value: valueOf(settings, name) })),
    ...entriesOf(valueOf(settings, 'external_auth')).map(({ name, value }) => ({
      name: `external_auth ${name}`,
      value,
    })),
  ];
  return lists.flatMap((list) =>
    entriesOf(list.value).map(({ name, value }): [string, Value] => [`${list.name} ${name}`, value]),
  );
}
