import { topLevelFunction, type PythonModule } from '../python/model.ts';
import { stringsIn, variable } from '../python/values.ts';
import { mergeReads, optionsRead, type OptionReads } from './options.ts';

/** The drivers that `is_profile_configured` always excuses from each key. */
export interface ProfileCheck {
  readonly withoutImage: readonly string[];
  readonly withoutSize: readonly string[];
}

export interface ConfigModule {
  readonly minionDefaults: readonly string[];
  readonly masterDefaults: readonly string[];
  /** The names in `VALID_OPTS`, which does not say whether the minion or the master reads them. */
  readonly typedOptions: readonly string[];
  readonly cloudReads: OptionReads;
  readonly profileCheck?: ProfileCheck;
}

/** The options that a page of the manual declares, or has a heading for. `mine_functions` is in no table. */
export function documentedOptions(page: string): string[] {
  return page.match(/(?<=^\.\. conf_(?:minion|master):: +)\w+$|(?<=^``)[a-z_]+(?=``\n-+$)/gm) ?? [];
}

/** Reads `salt/config/__init__.py`, or the `salt/config.py` of older releases. */
export function readConfig(module: PythonModule): ConfigModule {
  const keysOf = (...tables: string[]): string[] => tables.flatMap((table) => stringsIn(variable(module.top, table)));
  const cloudLoaders = ['cloud_config', 'apply_cloud_config'].flatMap((name) => topLevelFunction(module, name) ?? []);
  const check = topLevelFunction(module, 'is_profile_configured');
  return {
    minionDefaults: keysOf('DEFAULT_MINION_OPTS'),
    masterDefaults: keysOf('DEFAULT_MASTER_OPTS'),
    typedOptions: keysOf('VALID_OPTS'),
    cloudReads: mergeReads([
      { vm: new Set(), global: new Set(keysOf('DEFAULT_CLOUD_OPTS', 'CLOUD_CONFIG_DEFAULTS')) },
      optionsRead(cloudLoaders, { global: ['opts', 'overrides', 'config'] }),
    ]),
    profileCheck: check && {
      withoutImage: stringsIn(variable(check, 'non_image_drivers')),
      withoutSize: stringsIn(variable(check, 'non_size_drivers')),
    },
  };
}
