import type { ModuleKind } from '../knowledge/module-kinds.ts';
import type { Version } from '../knowledge/version.ts';
import { findLeaves, itemsOf, stringOf, valueOf, type Entry, type Mapping, type Value } from '../syntax/yaml/value.ts';
import { callOf, keywordsOf, type SaltCall } from './calls.ts';
import { argumentOf, functionName, isComputed, type Declaration } from './declarations.ts';
import { moduleRunOf, nameOf } from './module-run.ts';
import { isRequisite } from './requisites.ts';

const onFailure = 'the state fails';
const REMOTE_STATES: ReadonlyMap<string, ModuleKind> = new Map([
  ['salt.function', 'modules'],
  ['salt.runner', 'runners'],
  ['salt.wheel', 'wheel'],
  ['loop.until', 'modules'],
  ['loop.until_no_eval', 'modules'],
] as const);
const REACTIONS: ReadonlyMap<string, ModuleKind> = new Map([
  ['local', 'modules'],
  ['cmd', 'modules'],
  ['caller', 'modules'],
  ['runner', 'runners'],
  ['wheel', 'wheel'],
] as const);

/** The state's own function, and every other that its arguments name alike on every release. */
export function stateCalls(state: Declaration, kind: ModuleKind): SaltCall[] {
  const { module, moduleSpan: span, functionSpan } = state;
  // What is malformed is not also reported as unknown.
  if (
    !/^\w+$/.test(module) ||
    isRequisite(module) ||
    (state.function === undefined && !state.isExtension && !state.open)
  ) {
    return [];
  }
  const called = state.function !== undefined && /^\w+$/.test(state.function) ? state.function : undefined;
  const keywords = keywordsOf(state.arguments);
  const open =
    state.isExtension ||
    state.arguments.some(({ name }) => name === 'use' || isComputed(name)) ||
    hasHiddenItems(state);
  const own: SaltCall = { kind, module, function: called, span, functionSpan, keywords, open, onFailure, state };
  return [own, ...namedByArguments(state)];
}

/** An argument behind a condition shows up in another rendering, so it is hidden from this one. */
function hasHiddenItems({ open, body }: Declaration): boolean {
  if (!open || body?.kind !== 'list') return open;
  const { file, start, end } = body.span;
  // A gap that only ends a block around the whole state hides nothing.
  const following = /^[^\n]*(?:\s*\{%[^%]*%\})*\s*?\n[ \t]+[-{]/.test(file.text.slice(end - 1, end + 400));
  return (
    following ||
    /^[ \t]*\{[{%]/m.test(file.text.slice(start, end)) ||
    /\{[{%][^\n]*\s*$/.test(file.text.slice(Math.max(0, start - 200), start))
  );
}

export function moduleRunCalls(state: Declaration, version: Version): SaltCall[] {
  const run = moduleRunOf(state, version);
  if (!run) return [];
  if (run.dotted.length > 0) {
    return run.dotted.flatMap(({ name, key, value }) =>
      callOf('modules', name.split(':')[0], key.span, { keywords: keywordsOf(entriesIn(value)), onFailure }),
    );
  }
  if (argumentOf(state, 'names') || (state.open && !argumentOf(state, 'name'))) return [];
  const given = run.plain.flatMap((entry) => (entry.name === 'kwargs' ? entriesIn(entry.value) : entry));
  return callOf('modules', run.name, run.nameSpan, {
    keywords: keywordsOf(given),
    open: state.open,
    through: 'old-module-run',
    onFailure,
  });
}

function namedByArguments(state: Declaration): SaltCall[] {
  const name = functionName(state);
  const named = (kind: ModuleKind, value: Value | undefined): SaltCall[] =>
    value ? callOf(kind, stringOf(value), value.span, { onFailure }) : [];
  const calls = state.arguments.flatMap(({ name: argument, value }) => {
    if (argument === 'onlyif' || argument === 'unless') {
      return itemsOf(value).flatMap((item) => named('modules', valueOf(item, 'fun')));
    }
    if (name === 'schedule.present' && argument === 'function') return named('modules', value);
    if (name === 'file.serialize' && (argument === 'formatter' || argument === 'serializer')) {
      return moduleCall('serializers', stringOf(value)?.toLowerCase(), value, onFailure);
    }
    return findLeaves(value, ({ text }) => text.startsWith('__slot__:salt:')).flatMap(({ value: slot }) =>
      callOf('modules', /^__slot__:salt:([\w.]+)\(/.exec(slot.text)?.[1], slot.span, {
        onFailure: 'the slot is not filled in',
      }),
    );
  });
  const remote = REMOTE_STATES.get(name);
  if (!remote || argumentOf(state, 'names') || (state.open && !argumentOf(state, 'name'))) return calls;
  const target = nameOf(state);
  const keywords = keywordsOf(remote === 'runners' ? state.arguments : entriesIn(argumentOf(state, 'kwarg')?.value));
  return [...calls, ...callOf(remote, target.name, target.nameSpan, { keywords, through: 'client', onFailure })];
}

export function reactorCalls(data: Mapping): SaltCall[] {
  return entriesIn(data)
    .flatMap(({ value }) => (value.kind === 'string' ? { name: value.value, key: value, value } : entriesIn(value)))
    .flatMap(({ name, key, value }) => {
      const [, client = '', called] = /^(\w+)\.(.*)/.exec(name) ?? [];
      const kind = REACTIONS.get(client);
      const keywords = keywordsOf(entriesIn(value));
      return kind
        ? callOf(kind, called, key.span, { keywords, through: 'client', onFailure: 'the reaction fails' })
        : [];
    });
}

/** Pillar can set a minion's mine, schedule and beacons. */
export function pillarCalls(data: Mapping): SaltCall[] {
  const setting = (value: Value, name: string): Value | undefined =>
    entriesIn(value).find((entry) => entry.name === name)?.value;
  const mine = entriesIn(valueOf(data, 'mine_functions')).flatMap(({ key, value }) => {
    const named = setting(value, 'mine_function') ?? key;
    return callOf('modules', stringOf(named), named.span, { onFailure: 'the mine lacks this entry' });
  });
  const jobs = entriesIn(valueOf(data, 'schedule')).flatMap(({ value }) => {
    const named = valueOf(value, 'function');
    const onFailure = 'the scheduled job fails';
    const returners = itemsOf(valueOf(value, 'returner')).flatMap((item) =>
      moduleCall('returners', stringOf(item), item, 'the result of the job is lost'),
    );
    return named ? [...callOf('modules', stringOf(named), named.span, { onFailure }), ...returners] : [];
  });
  const beacons = entriesIn(valueOf(data, 'beacons')).flatMap(({ key, value }) => {
    const named = setting(value, 'beacon_module') ?? key;
    return value.kind === 'list' ? moduleCall('beacons', stringOf(named), named, 'the beacon does not run') : [];
  });
  return [...mine, ...jobs, ...beacons];
}

function moduleCall(kind: ModuleKind, module: string | undefined, { span }: Value, failure: string): SaltCall[] {
  return module !== undefined && /^\w+$/.test(module)
    ? [{ kind, module, span, keywords: [], open: true, onFailure: failure }]
    : [];
}

/** The entries of a mapping, or of a list of mappings. */
export function entriesIn(value: Value | undefined): Entry[] {
  return itemsOf(value).flatMap((item) => (item.kind === 'mapping' ? [...item.entries.values()] : []));
}
