import { minedParameters } from '../knowledge/states.ts';
import { inRange, type Version } from '../knowledge/version.ts';
import type { Span } from '../source/source-file.ts';
import { itemsOf, stringOf, valueOf, type Entry, type Mapping, type Value } from '../syntax/yaml/value.ts';
import { entriesIn } from './data-calls.ts';
import { argumentOf, type Declaration } from './declarations.ts';
import { moduleRunOf } from './module-run.ts';

/** An argument that the mine cannot hand to its function, as it has called functions since 3000. */
export interface MineFault {
  readonly span: Span;
  readonly function: string;
  readonly parameter: string;
  /** How it would have to be given. */
  readonly needs: 'name' | 'position';
}

/** The faults under `mine_functions`, in a pillar or a minion's settings. */
export function mineFaultsIn(settings: Mapping, version: Version): MineFault[] {
  return entriesIn(valueOf(settings, 'mine_functions')).flatMap(({ name, value }) =>
    faultsOf(name, positionalIn(value), entriesIn(value), version),
  );
}

/** The faults of a `module.run` of `mine.send`, in either style. */
export function mineFaultsOf(state: Declaration, version: Version): MineFault[] {
  const run = moduleRunOf(state, version);
  const given = (name: string): Value | undefined => argumentOf(state, name)?.value;
  if (run?.name === 'mine.send' && run.dotted.length === 0) {
    // `args` goes on to the function, after the name.
    return faultsOf(stringOf(given('m_name')), positionalIn(given('args')), entriesIn(given('kwargs')), version);
  }
  return (run?.dotted ?? []).flatMap(({ name, value }) => {
    if (name.split(':')[0] !== 'mine.send' || !inRange(version, '>=3000')) return [];
    const [positional, keywords] = [positionalIn(value), entriesIn(value)];
    const named = keywords.find((keyword) => keyword.name === 'name');
    if (!named) return faultsOf(stringOf(positional[0]), positional.slice(1), keywords, version);
    // `module.run` puts a required keyword after the positional arguments, so the first of those becomes the name.
    return positional.length > 0
      ? { span: named.key.span, function: 'mine.send', parameter: 'name', needs: 'position' as const }
      : faultsOf(stringOf(named.value), [], keywords, version);
  });
}

function faultsOf(
  alias: string | undefined,
  positional: readonly Value[],
  keywords: readonly Entry[],
  version: Version,
): MineFault[] {
  const named = keywords.find(({ name }) => name === 'mine_function');
  const called = named ? stringOf(named.value) : alias;
  const parameters = called === undefined || !inRange(version, '>=3000') ? undefined : minedParameters(called);
  if (called === undefined || !parameters) return [];
  const { required, firstOptional } = parameters;
  const surplus = positional[required.length];
  if (surplus && firstOptional !== undefined) {
    return [{ span: surplus.span, function: called, parameter: firstOptional, needs: 'name' }];
  }
  return keywords
    .filter(({ name }) => required.includes(name) && inRange(version, '<3001'))
    .map(({ name, key }) => ({ span: key.span, function: called, parameter: name, needs: 'position' }));
}

/** A wholly computed item may turn out to be a keyword. */
function positionalIn(value: Value | undefined): Value[] {
  const items = value?.kind === 'list' ? itemsOf(value) : [];
  return items.filter((item) => item.kind !== 'mapping' && (item.kind !== 'unknown' || item.text.length > 1));
}
