// The VS Code extension imports this file, so it imports nothing.

export const SETTINGS_SECTION = 'saltLint';

/** By their names within the section. An empty string means that the setting is not set. */
export interface Settings {
  /** Overrides `salt_version` in `.salt-lint`. */
  readonly saltVersion: string;
  readonly python: '' | '2' | '3';
  readonly upgradeTarget: string;
  /** Used instead of the nearest `.salt-lint`. A relative path counts from the workspace folder. */
  readonly configurationFile: string;
  readonly 'shellcheck.enable': boolean;
  readonly 'shellcheck.path': string;
}

export const DEFAULT_SETTINGS: Settings = {
  saltVersion: '',
  python: '',
  upgradeTarget: '',
  configurationFile: '',
  'shellcheck.enable': true,
  'shellcheck.path': '',
};

/** Settings may stand beside `trusted`, or under the name of their section. */
export interface InitializationOptions {
  /** When false, no program is run that the workspace or its `.salt-lint` names. The default is true. */
  readonly trusted?: boolean;
  /** How many milliseconds typing must pause before a document is checked. */
  readonly debounce?: number;
}
