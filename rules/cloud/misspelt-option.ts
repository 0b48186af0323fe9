import {
  defineRule,
  everyDriverOption,
  faultsOn,
  forEachDescribed,
  lazy,
  matchFaults,
  minionOptionNames,
  masterOptionNames,
  nearestName,
  oncePerBlock,
  optionNamesFor,
  quote,
  memoize,
  remember,
  valueOf,
  type Block,
  type Entry,
  type Mapping,
  type RuleContext,
} from '@salt-lint/core';
import { renameKey } from '../fixes.ts';
import { blockName, didYouMean } from '../wording.ts';

type Context = RuleContext<{ allow: readonly string[] }>;

const suggestionsAmong = memoize<ReadonlySet<string>, Map<string, string | undefined>>(() => new Map());
const namesOf = memoize(({ properties = {} }: { readonly properties?: object }) => new Set(Object.keys(properties)));

/** The nested mappings whose schema lists every key that means anything. */
const closedMappingsIn = oncePerBlock((block) => {
  const found: { mapping: Mapping; names: ReadonlySet<string>; required: readonly string[] }[] = [];
  forEachDescribed(block, (mapping, schema) => {
    if (!schema.closed || mapping.kind !== 'mapping') return;
    found.push({ mapping, names: namesOf(schema), required: schema.required ?? [] });
  });
  return found;
});

export default defineRule<Context['options']>({
  id: 'cloud/misspelt-option',
  summary: 'A key that Salt ignores is very like one that it reads',
  severity: 'warning',
  options: { allow: { default: [], description: 'Keys of your own, such as ones that a deploy script reads' } },
  cloud(config, context) {
    // A slip that breaks a driver's constraint is reported with what it breaks.
    const breaking = lazy(
      () =>
        new Set(
          matchFaults(config, faultsOn(context.target.version, 'constraints')).map(({ slip }) => slip?.entry.key),
        ),
    );
    for (const block of config.blocks()) {
      const known = optionNamesFor(block);
      // With the driver unknown, or in the global settings, any driver's option may be meant.
      const isOpenEnded = ({ name }: Entry): boolean =>
        (!block.driver?.facts && everyDriverOption().has(name)) ||
        minionOptionNames().has(name) ||
        (block.level === 'global' && masterOptionNames().has(name));
      check(
        block,
        block.settings,
        known,
        context,
        (entry, meant) => isOpenEnded(entry) || block.missingKeys().includes(meant) || breaking().has(entry.key),
      );

      const minion = valueOf(block.settings, 'minion');
      if (minion?.kind === 'mapping') {
        check(block, minion, minionOptionNames(), context, ({ name }) => known.has(name) || /\W/.test(name));
      }
      for (const { mapping, names, required } of closedMappingsIn(block)) {
        check(block, mapping, names, context, (_, meant) => required.includes(meant));
      }
    }
  },
});

function check(
  block: Block,
  mapping: Mapping,
  known: ReadonlySet<string>,
  { report, options }: Context,
  isExcused: (entry: Entry, meant: string) => boolean,
): void {
  // Two slips for one option cannot both take its name.
  const taken: string[] = [];
  for (const entry of mapping.entries.values()) {
    const { name, key } = entry;
    if (known.has(name) || key.kind !== 'string' || options.allow.includes(name)) continue;
    const meant = remember(suggestionsAmong(known), name, () => nearestName(name, known));
    // Numbered options, such as net0 and net1, are not slips for each other.
    if (
      meant === undefined ||
      mapping.entries.has(meant) ||
      withoutDigits(meant) === withoutDigits(name) ||
      isExcused(entry, meant)
    ) {
      continue;
    }
    report({
      span: key.span,
      fix: taken.includes(meant) ? undefined : renameKey(entry, meant, { unsafe: true }),
      message: `Salt silently ignores ${quote(name)} in ${blockName(block)}`,
      help: didYouMean(meant),
    });
    taken.push(meant);
  }
}

function withoutDigits(name: string): string {
  return name.replace(/\d+/g, '');
}
