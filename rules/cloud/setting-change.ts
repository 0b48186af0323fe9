import {
  defineRule,
  describe,
  groupBy,
  named,
  pathName,
  sameValue,
  type Entry,
  type Mapping,
  type Profile,
  type Provider,
} from '@salt-lint/core';
import { placesOf } from '../wording.ts';

interface Change {
  readonly path: readonly Entry[];
  readonly before?: Entry;
  readonly after?: Entry;
}

type Definition = Profile | Provider;

interface NamedChange extends Change {
  readonly noun: string;
  readonly definition: Definition;
}

export default defineRule({
  id: 'cloud/setting-change',
  summary: 'The new release loads a different value from the same files',
  severity: 'warning',
  cloudUpgrade({ before, after }, { report, salt }) {
    const withName = (noun: string, earlier: readonly Definition[], later: readonly Definition[]): NamedChange[] => {
      const byPlace = groupBy(earlier, placeOf);
      return later.flatMap((definition) => {
        const old = byPlace.get(placeOf(definition))?.[0];
        return old
          ? changesBetween(old.settings, definition.settings, []).map((change) => ({ ...change, noun, definition }))
          : [];
      });
    };
    // What a provider's extends does to its parent has a rule of its own.
    const leaked = new Set(after.providers().all.flatMap(({ leaks }) => leaks.map(({ path }) => path.at(-1)?.key)));
    const changes = [
      ...withName('provider', before.providers().all, after.providers().all),
      ...withName('profile', before.profiles().all, after.profiles().all),
    ].filter((change) => !leaked.has(change.after?.key));

    for (const [{ key }, group] of groupBy(changes, (change) => change.after ?? change.before)) {
      const [{ path, noun, before: old, after: current }] = group;
      const subject = named(
        noun,
        group.map(({ definition }) => definition.name),
      );
      const setting = pathName(path);
      const common = { span: key.span, affects: placesOf(group.map(({ definition }) => definition)) };
      if (old && current) {
        const message = `${salt} reads ${setting} of ${subject} ${differently(old, current)}`;
        const help =
          current.value.kind === 'list'
            ? 'lists of one name in several files are now joined'
            : 'write the value that you mean, in quotes if it is text';
        report({ ...common, severity: old.value.kind === 'date' ? 'info' : 'warning', message, help });
      } else {
        const message = current
          ? `${salt} gives ${subject} this ${setting} as well, where it was left out`
          : `${salt} no longer gives ${subject} this ${setting}`;
        report({
          ...common,
          message,
          help: 'the two releases merge nested mappings differently; set the value that you mean',
        });
      }
    }
  },
});

function differently(old: Entry, current: Entry): string {
  const [was, is] = [describe(old.value), describe(current.value)];
  return was === is ? 'as another value than before' : `as ${is}, where it was ${was}`;
}

function placeOf({ name, own }: Definition): string {
  return `${name} ${own.span.start}`;
}

function changesBetween(earlier: Mapping, later: Mapping, above: readonly Entry[]): Change[] {
  if (earlier === later) return [];
  return [...new Set([...earlier.entries.keys(), ...later.entries.keys()])].flatMap((name): Change[] => {
    const [before, after] = [earlier.entries.get(name), later.entries.get(name)];
    const path = [...above, after ?? before].filter((entry) => entry !== undefined);
    if (!before || !after) return earlier.open || later.open ? [] : [{ path, before, after }];
    if (before.value.kind === 'mapping' && after.value.kind === 'mapping') {
      return changesBetween(before.value, after.value, path);
    }
    return sameValue(before.value, after.value) ? [] : [{ path, before, after }];
  });
}
