import type { Severity } from '../severity.ts';
import type { UserPlatforms } from './user-platforms.ts';
import type { ClassicMetadata } from './rule-metadata.ts';
import type { Selection } from './rule-selection.ts';
import type { Python } from '../knowledge/target.ts';
import type { ShellCheckSetting } from './shellcheck-setting.ts';

export const CONFIGURATION_NAME = '.salt-lint';

export const CONFIGURATION_KEYS = [
  'salt_version',
  'python',
  'rules',
  'stylistic',
  'exclude_paths',
  'kinds',
  'templates',
  'extra_drivers',
  'extensions',
  'platforms',
  'shellcheck',
  'baseline',
  // The Python salt-lint reads a file of the same name, which many trees already have.
  'skip_list',
  'tags',
  'verbosity',
  'rulesdir',
  'use_default_rules',
  'json',
  'severity',
  'codeclimate',
] as const;

export const FILE_KINDS = [
  'cloud-config',
  'cloud-providers',
  'cloud-profiles',
  'cloud-map',
  'minion-config',
  'master-config',
  'bootstrap-script',
  'deploy-script',
  'state',
  'pillar',
  'reactor',
  'orchestration',
] as const;
export type FileKind = (typeof FILE_KINDS)[number];

export type OptionValue = boolean | readonly string[];

export interface RuleSettings {
  readonly severity?: Severity | 'off';
  readonly options: Readonly<Record<string, OptionValue>>;
}

/** As much of a rule as its configuration is checked against. */
export interface ConfigurableRule {
  readonly id: string;
  readonly tags?: readonly string[];
  readonly classic?: ClassicMetadata;
  readonly options?: Readonly<Record<string, { readonly default: OptionValue }>>;
}

/** The keys that stand for the Python salt-lint's output flags. Only the command line heeds them. */
export interface OutputSettings {
  readonly json?: boolean;
  readonly severity?: boolean;
  readonly codeclimate?: boolean;
  readonly verbose?: boolean;
}

/** What a `.salt-lint` file says. Its functions take absolute paths. */
export interface Configuration {
  /** Absent when there is no file and the defaults apply. */
  readonly path?: string;
  readonly saltVersion?: string;
  readonly python?: Python;
  /** The absolute path of the baseline file, which need not exist yet. */
  readonly baseline?: string;
  readonly rules: ReadonlyMap<string, RuleSettings>;
  readonly extraDrivers: ReadonlySet<string>;
  readonly platforms?: UserPlatforms;
  readonly shellcheck?: ShellCheckSetting;
  /** Salt extensions that the user installs, by package name, and modules by `kind.name`. */
  readonly extensions: ReadonlySet<string>;
  readonly selection: Selection;
  readonly output: OutputSettings;
  /** What the user should know of settings that have no effect. */
  readonly notices: readonly string[];
  /** Whether `ignore` takes a file out of a rule's sight. */
  isExempt(rule: string, path: string): boolean;
  isExcluded(path: string): boolean;
  isTemplate(path: string): boolean;
  kindOf(path: string): FileKind | undefined;
}

export const DEFAULT_CONFIGURATION: Configuration = {
  rules: new Map(),
  extraDrivers: new Set(),
  extensions: new Set(),
  selection: {},
  output: {},
  notices: [],
  isExempt: () => false,
  isExcluded: () => false,
  isTemplate: () => false,
  kindOf: () => undefined,
};
