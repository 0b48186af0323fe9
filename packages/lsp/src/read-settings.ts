import { isObject, lint, nearestName, quote, SetupError, type FileSystem } from '@salt-lint/core';
import { DEFAULT_SETTINGS, SETTINGS_SECTION, type Settings } from './settings.ts';

export interface SettingsReading {
  readonly settings: Partial<Settings>;
  /** A sentence for each setting that was left out. */
  readonly mistakes: readonly string[];
}

/** Takes the section, or an object that holds it. Names may be nested or dotted, as editors differ in that. */
export function readSettings(given: unknown, fileSystem: FileSystem): SettingsReading {
  const settings: Record<string, unknown> = {};
  const mistakes: string[] = [];
  for (const [written, value] of flatten(given)) {
    const name = written.replace(`${SETTINGS_SECTION}.`, '');
    // TOML and Lua invite a bare 3006. With a fraction a number is ambiguous: 3006.10 arrives as 3006.1.
    const meant = Number.isInteger(value) ? String(value) : value;
    if (isSetting(name)) {
      const mistake = mistakeIn(name, meant, fileSystem);
      if (mistake === undefined) settings[name] = meant;
      else mistakes.push(`the setting ${SETTINGS_SECTION}.${name} is ignored: ${mistake}`);
      continue;
    }
    // A client may keep settings of its own in the section, so only a near miss is a mistake.
    const nearest = nearestName(name, Object.keys(DEFAULT_SETTINGS));
    if (nearest !== undefined) mistakes.push(`unknown setting ${quote(written)}; did you mean ${quote(nearest)}?`);
  }
  return { settings, mistakes };
}

function flatten(value: unknown, prefix = ''): [string, unknown][] {
  if (!isObject(value)) return [];
  return Object.entries(value).flatMap(([key, inner]): [string, unknown][] => {
    const name = prefix + key;
    if (inner === null || inner === undefined) return [];
    const isGroup = isObject(inner) && !isSetting(name.replace(`${SETTINGS_SECTION}.`, ''));
    return isGroup ? flatten(inner, `${name}.`) : [[name, inner]];
  });
}

function isSetting(name: string): name is keyof Settings {
  return Object.hasOwn(DEFAULT_SETTINGS, name);
}

function mistakeIn(name: keyof Settings, value: unknown, fileSystem: FileSystem): string | undefined {
  if (name === 'shellcheck.enable') return typeof value === 'boolean' ? undefined : 'it must be true or false';
  if (typeof value !== 'string') return 'it must be a string, in quotes';
  if (value === '') return undefined;
  if (name === 'python') return value === '2' || value === '3' ? undefined : 'it must be "2", "3" or empty';
  if (name !== 'saltVersion' && name !== 'upgradeTarget') return undefined;
  try {
    lint({ fileSystem, rules: [], cwd: '/', paths: [], saltVersion: value });
    return undefined;
  } catch (error) {
    if (error instanceof SetupError) return error.message;
    throw error;
  }
}
