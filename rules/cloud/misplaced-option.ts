import {
  defineRule,
  everyDriverOption,
  masterOptionNames,
  minionOptionNames,
  optionNamesFor,
  sharedOptions,
  valueOf,
  type Block,
  type CloudConfig,
  type Entry,
  type Problem,
} from '@salt-lint/core';
import { blockName } from '../wording.ts';

/** Settings for making a VM, which mean nothing to the minion on it. */
const FOR_CREATION =
  /^(?:script|ssh_|win_|sudo_password|make_m|deploy$|file_map$|image$|size$|location$|provider$|key_filename$|sync_after_install$)/;

export default defineRule<{ allow: readonly string[] }>({
  id: 'cloud/misplaced-option',
  summary: 'An option stands where Salt does not read it',
  severity: 'warning',
  options: { allow: { default: [], description: 'Keys of your own, such as ones that a deploy script reads' } },
  cloud(config, { report, options }) {
    const check = (entry: Entry, problem: Omit<Problem, 'span'> | undefined): void => {
      if (problem && !options.allow.includes(entry.name)) report({ span: entry.key.span, ...problem });
    };
    for (const block of config.blocks()) {
      for (const entry of block.settings.entries.values()) {
        check(entry, block.level === 'global' ? inGlobalSettings(entry, config) : inDefinition(entry, block, config));
      }
      const minion = valueOf(block.settings, 'minion');
      for (const entry of minion?.kind === 'mapping' ? minion.entries.values() : []) {
        check(entry, inMinionBlock(entry, block));
      }
    }
  },
});

function inDefinition({ name, value }: Entry, block: Block, config: CloudConfig): Omit<Problem, 'span'> | undefined {
  const shared = sharedOptions(config.target.version).get(name);
  if (shared?.vm || block.driver?.facts?.options.has(name) || (!shared && !minionOptionNames().has(name))) {
    return undefined;
  }
  // A driver that we cannot see into may read anything that some driver does.
  if (everyDriverOption().has(name) && (!shared || !block.driver?.facts || name === 'user')) return undefined;
  if (value.kind === 'null' || config.scripts.mention(name) || (!shared && optionNamesFor(block).has(name))) {
    return undefined;
  }
  const ignored = `Salt silently ignores ${name} in ${blockName(block)}`;
  if (shared) {
    const help = `move it to the cloud file${minionOptionNames().has(name) ? ' or, if it is meant for the new minion, under minion' : ''}`;
    return { message: `${ignored}: it reads that option only from the global settings`, help };
  }
  return { message: `${ignored}: only what is under minion reaches the new minion`, help: 'move it under minion' };
}

function inGlobalSettings(entry: Entry, config: CloudConfig): Omit<Problem, 'span'> | undefined {
  const { name } = entry;
  if (name === 'profiles') {
    return { message: 'Salt silently ignores profiles in the global settings', help: 'move them to cloud.profiles' };
  }
  if (masterOptionNames().has(name)) return undefined;
  const shared = sharedOptions(config.target.version).get(name);
  const drivers = config.providers().all.map(({ driver }) => driver?.facts);
  const readers = [shared, ...drivers.map((facts) => facts?.options.get(name))].filter(
    (reader) => reader !== undefined,
  );
  if (drivers.length === 0 || drivers.includes(undefined) || readers.some(({ global }) => global)) return undefined;
  if (readers.length === 0) {
    const isForMinion =
      minionOptionNames().has(name) && !everyDriverOption().has(name) && !config.scripts.mention(name);
    return isForMinion
      ? {
          message: `Salt silently ignores ${name} here: only what is under minion reaches the new minion`,
          help: 'move it under minion',
        }
      : undefined;
  }
  const help = 'move it to the provider';
  if (config.files.globals.main.entries.get(name) !== entry) {
    return { message: `Salt silently ignores ${name} here: it is not read from the global settings`, help };
  }
  const lacksIt = config.machines().some(({ host, settings }) => host && !settings.open && !settings.entries.has(name));
  return lacksIt
    ? { message: `${name} in the cloud file reaches VMs made with -p, but not those made from a map`, help }
    : undefined;
}

function inMinionBlock({ name }: Entry, block: Block): Omit<Problem, 'span'> | undefined {
  if (!FOR_CREATION.test(name) || minionOptionNames().has(name) || !optionNamesFor(block).has(name)) return undefined;
  return {
    message: `${name} in ${blockName(block)} is under minion, where salt-cloud does not read it`,
    help: 'indent it level with minion',
  };
}
