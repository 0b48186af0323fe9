import type { FileKind } from '../../workspace/configuration.ts';
import { ancestors, basename, dirname, join } from '../../workspace/paths.ts';
import type { Workspace } from '../../workspace/workspace.ts';
import { nearestName } from '../../wording/suggest.ts';
import { looksLikeGlobalSettings } from './content.ts';

const MAIN_FILES: ReadonlyMap<string, FileKind> = new Map([
  ['cloud', 'cloud-config'],
  ['cloud.providers', 'cloud-providers'],
  ['cloud.profiles', 'cloud-profiles'],
]);

const FOLDERS: ReadonlyMap<string, FileKind> = new Map([
  ['cloud.conf.d', 'cloud-config'],
  ['cloud.providers.d', 'cloud-providers'],
  ['cloud.profiles.d', 'cloud-profiles'],
  ['cloud.maps.d', 'cloud-map'],
]);

const MAX_CLIMB = 5;
const TEMPLATE_ENDING = /\.(?:j2|jinja2?|tmpl|tpl|template|erb|in)$/;
const SET_ASIDE =
  /^(?:readme|license|\.git|\.keep|\.ds_store|#|\.#)|~$|[._-](?:bak|bkp?|backup|old|orig|save|sample|example|dist|disabled?|off|unused|rpmnew|rpmsave|dpkg-\w+|ucf-\w+|sw[a-p]|md|rst|pem|pub|key|crt|p12|sh|py|ps1|gpg|enc)(?:[._-]?\d)*$/i;

/** Why Salt passes over a file that looks meant for it. */
export type SkipReason =
  | { readonly kind: 'ending' | 'hidden' | 'subfolder' | 'not-included'; readonly folder: string }
  | { readonly kind: 'misnamed'; readonly written: string; readonly expected: string };

export interface Place {
  readonly kind: FileKind;
  /** The folder that plays the part of /etc/salt. */
  readonly home: string;
  /** Absent where the name is one that Salt reads by default. */
  readonly skipped?: SkipReason;
}

/** Backups, examples, keys and notes, which nobody expects Salt to read. */
export function isSetAside(path: string): boolean {
  return SET_ASIDE.test(basename(path));
}

export function hasTemplateEnding(path: string): boolean {
  return TEMPLATE_ENDING.test(path);
}

/** What a path's names say about the file. */
export function placeOf(path: string): Place | undefined {
  if (!/cloud/i.test(path)) return undefined;
  const name = basename(path);
  const folderPath = ancestors(dirname(path)).find((each) => FOLDERS.has(basename(each)));
  const folder = basename(folderPath ?? '');
  const folderKind = FOLDERS.get(folder);
  if (folderPath !== undefined && folderKind) {
    const place = { kind: folderKind, home: dirname(folderPath) };
    if (folderKind === 'cloud-map') return place;
    if (folderPath !== dirname(path)) return { ...place, skipped: { kind: 'subfolder', folder } };
    if (name.startsWith('.')) return { ...place, skipped: { kind: 'hidden', folder } };
    return name.endsWith('.conf') ? place : { ...place, skipped: { kind: 'ending', folder } };
  }
  const mainKind = MAIN_FILES.get(name);
  if (mainKind) return { kind: mainKind, home: dirname(path) };
  return (
    misnamed(dirname(path), FOLDERS, basename(dirname(path))) ??
    misnamed(path, MAIN_FILES, name.replace(/\.(?:conf|ya?ml)$/, ''))
  );
}

function misnamed(path: string, names: ReadonlyMap<string, FileKind>, stem: string): Place | undefined {
  // Names such as `cloud_profiles` or `cloud.yml` are people's own, not slips.
  if (!/^cloud\./i.test(stem)) return undefined;
  const expected = names.has(stem) ? stem : nearestName(stem, names.keys());
  const kind = names.get(expected ?? '');
  if (expected === undefined || kind === undefined || expected === 'cloud') return undefined;
  const skipped: SkipReason = { kind: 'misnamed', written: basename(path), expected };
  return { kind, home: dirname(path), skipped: kind === 'cloud-map' ? undefined : skipped };
}

/** Whether a folder is laid out like /etc/salt. A file that is merely called `cloud` is not enough. */
export function isHome(workspace: Workspace, directory: string): boolean {
  if (!workspace.mayHold(directory, 'cloud')) return false;
  const kindOf = (name: string): string | undefined => workspace.kind(join(directory, name));
  return (
    [...FOLDERS.keys()].some((name) => kindOf(name) === 'directory') ||
    ['cloud.providers', 'cloud.profiles'].some((name) => kindOf(name) === 'file') ||
    (kindOf('cloud') === 'file' && looksLikeGlobalSettings(workspace.open(join(directory, 'cloud')).source.text))
  );
}

/** The nearest folder laid out like /etc/salt, from `directory` up to the top of its repository. */
export function homeAbove(workspace: Workspace, directory: string): string | undefined {
  for (const each of ancestors(directory).slice(0, MAX_CLIMB)) {
    if (isHome(workspace, each)) return each;
    if (workspace.kind(join(each, '.git'))) break;
  }
  return undefined;
}
