import { remember } from '../../collections.ts';
import type { Python } from '../../knowledge/target.ts';
import { SourceFile } from '../../source/source-file.ts';
import type { Dialect } from '../../syntax/yaml/dialect.ts';
import { plainScalar, stringScalar } from '../../syntax/yaml/scalars.ts';
import { isScalar, isTruthy, valueOf, type Scalar, type Value } from '../../syntax/yaml/value.ts';
import { readDocument } from '../../workspace/document.ts';
import { ID_SETTINGS, type Facts, type IdSettingName } from '../host.ts';
import { readsSetting, type Derivation } from './eras.ts';

export type Settings = Readonly<Partial<Record<IdSettingName, Value>>>;

const NOWHERE = new SourceFile('', '').start;
const MAX_REMEMBERED = 10_000;
const loaded = new Map<string, Value | undefined>();

/** The value that stands after a colon; undefined if that is not valid YAML. */
export function loadSetting(written: string, dialect: Dialect): Value | undefined {
  // A fleet may have an `id` for each host, and the parser would take longer than all the rest.
  if (/^\w[\w.-]*$/.test(written)) return plainScalar(written, NOWHERE, dialect);
  if (/^(["'])[\w.-]*\1$/.test(written)) return stringScalar(written.slice(1, -1), NOWHERE);
  if (loaded.size > MAX_REMEMBERED) loaded.clear();
  return remember(loaded, `${dialect} ${written}`, () =>
    valueOf(readDocument({ source: new SourceFile('', `key: ${written}\n`) }, { dialect }).yaml.value, 'key'),
  );
}

/** The settings that the release knows, as it loads them. */
export function settingsOf({ config }: Facts, release: Derivation): Settings {
  const settings: Partial<Record<IdSettingName, Value>> = {};
  for (const name of ID_SETTINGS) {
    const written = config[name];
    if (written !== undefined && readsSetting(release, name)) settings[name] = loadSetting(written, release.dialect);
  }
  return settings;
}

export function isOn(value: Value | undefined): value is Value {
  return value !== undefined && isTruthy(value) === true;
}

/** The ID that each interpreter makes of `id`, without repeats; none where it cannot be told. */
export function configuredIds(value: Value, pythons: readonly Python[]): string[] {
  if (!isScalar(value) || value.text.startsWith('sdb://')) return [];
  if (value.kind !== 'float') return [value.text];
  return [...new Set(pythons.map((python) => (python === 2 ? printedByPython2(value) : value.text)))];
}

/** Python 2 prints twelve significant digits. */
function printedByPython2({ value, text }: Scalar): string {
  if (typeof value !== 'number' || !Number.isFinite(value) || value === 0) return text;
  const rounded = Number(value.toPrecision(12));
  const needsExponent = Math.abs(rounded) >= 1e11 || Math.abs(rounded) < 1e-4;
  if (needsExponent) return rounded.toExponential().replace(/e([-+])(\d)$/, 'e$10$2');
  return Number.isInteger(rounded) ? `${rounded}.0` : String(rounded);
}

/** Why a setting's value stops the minion once it is used, as a clause; undefined if it does not. */
export function whyFatal(name: IdSettingName, value: Value): string | undefined {
  if (value.kind === 'unknown') return undefined;
  if (name === 'append_domain') {
    if (value.kind === 'string') return undefined;
    return `append_domain is ${value.kind === 'null' ? 'empty' : 'not text'}`;
  }
  if (!isOn(value)) return undefined;
  if (name === 'minion_id_remove_domain' && value.kind !== 'string' && value.kind !== 'boolean') {
    return 'minion_id_remove_domain is neither True nor a domain';
  }
  if (name !== 'id_function') return undefined;
  const [called = ''] = value.kind === 'mapping' ? value.entries.keys() : value.kind === 'string' ? [value.value] : [];
  return /^[^.]+\.[^.]+$/.test(called) ? undefined : 'id_function does not name a module and a function';
}

export function withDomain(id: string, domain: string): string {
  return id.endsWith(domain) || id.endsWith('.') ? id : `${id}.${domain}`;
}
