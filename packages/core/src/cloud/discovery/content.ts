import { driverHistory, findDriver, sharedOptions } from '../../knowledge/drivers.ts';
import { itemsOf, stringOf, valueOf, type Entry, type Mapping, type Value } from '../../syntax/yaml/value.ts';
import type { FileKind } from '../../workspace/configuration.ts';
import { readDocument, STATE_TEMPLATE } from '../../workspace/document.ts';
import { basename } from '../../workspace/paths.ts';
import type { OpenedFile } from '../../workspace/workspace.ts';

/** What the rest of the project knows, for files whose own content does not decide. */
export interface Surroundings {
  readonly extraDrivers: ReadonlySet<string>;
  /** The user named the file, or its path speaks of salt-cloud. */
  readonly expected: boolean;
  isProfileName(name: string): boolean;
}

const LAST_BEFORE_DRIVER_KEY = '2015.5.11';
const CANDIDATE_NAME = /^[^.]*$|\.(?:conf|cfg|ya?ml|maps?|sls|jinja2?|j2|tmpl|tpl|template|profiles?|providers?)$/;
const DEFINITION_KEY = /(?:driver|provider|extends) *:(?<=^[ \t]+(?:- +)?\w+ *:)/m;
/** So near the margin an item is a host, which has settings or null after its name and never other text. */
const ITEM_WITH_SCALAR = /\n {0,2}- [\w.-]+: +[^\s{*&#~nN]/;
/** Keys that Helm values, CI jobs and the like do not have beside a `provider`. */
const SALT_KEYS = [
  'minion',
  'grains',
  'clonefrom',
  'ssh_host',
  'ssh_username',
  'script_args',
  'ssh_interface',
  'technology',
];

export function mayBeCloudFile(path: string): boolean {
  return CANDIDATE_NAME.test(basename(path));
}

/** The names that start a line. This needs no parser, so it also works for broken files. */
export function topLevelNames(text: string): RegExpExecArray[] {
  return [...text.matchAll(/^(?:"([^"\n]+)"|'([^'\n]+)'|([^\s#:{-][^\s:]*(?:(?: +[^\s:{}#]+)+(?=:))?))/gm)];
}

export function nameOf([, doubleQuoted, singleQuoted, plain]: RegExpExecArray): string {
  return doubleQuoted ?? singleQuoted ?? plain ?? '';
}

export function looksLikeGlobalSettings(text: string): boolean {
  if (text.startsWith('#!')) return false;
  const names = topLevelNames(text).filter((match) => text[match.index + match[0].length] === ':');
  return names.map(nameOf).some((name) => name === 'providers' || name === 'profiles' || sharedOptions().has(name));
}

/** Whether a file holds providers or profiles, going by its shape. */
export function definitionKind(file: OpenedFile, around: Omit<Surroundings, 'isProfileName'>): FileKind | undefined {
  if (file.source.path.endsWith('.sls') || !DEFINITION_KEY.test(file.source.text)) return undefined;
  if (!around.expected && !hasSaltKeyWritten(file.source.text)) return undefined;
  const bodies = bodiesOf(file);
  const isDriver = (value: Value | undefined): boolean => {
    const name = stringOf(value) ?? '';
    return around.extraDrivers.has(name) || driverHistory(name) !== undefined;
  };
  const providers = bodies.flatMap(itemsOf);
  const isProvider = (body: Value): boolean =>
    valueOf(body, 'provider') ? isOldProvider(body) : isDriver(valueOf(body, 'driver'));
  if (mostly(providers, isProvider) && (around.expected || providers.some(hasSaltKey))) return 'cloud-providers';

  const isProfile = (body: Value): boolean => ['string', 'unknown'].includes(valueOf(body, 'provider')?.kind ?? '');
  const isSized = (body: Value): boolean =>
    ['image', 'size'].every((key) => stringOf(valueOf(body, key)) !== undefined);
  const telling = bodies.some((body) => hasSaltKey(body) || (around.expected && isSized(body)));
  return mostly(bodies, isProfile) && telling ? 'cloud-profiles' : undefined;
}

/** A map is told by the profiles that it names or, failing that, by its ending and its shape. */
export function looksLikeMap(file: OpenedFile, around: Surroundings): boolean {
  const { path, text } = file.source;
  const isMapLike = around.expected || path.endsWith('.map');
  const isData = path.endsWith('.sls') && !/map/i.test(basename(path));
  // Its own shape is asked first, since the profiles' names take a search of the whole project.
  if (isData || (!isMapLike && !(startsLikeMap(text) && listsOnlyHosts(topLevelOf(file))))) return false;
  const namesProfile = topLevelNames(text).some((match) => around.isProfileName(nameOf(match)));
  if (!namesProfile && !(around.expected && path.endsWith('.map'))) return false;
  const value = topLevelOf(file);
  if (!value) return namesProfile;
  const namesProfileInMap =
    path.endsWith('.map') && [...value.entries.values()].some(({ name }) => around.isProfileName(name));
  return namesProfileInMap || listsOnlyHosts(value);
}

/** Its first key has a template's tag under it, or a list whose first item is a name with at most settings below it. */
function startsLikeMap(text: string): boolean {
  const start = text.search(/^[^\s#{-].*:/m);
  const opening = text.slice(start, start + 1000).replace(/(?:^|[ \t])#.*/gm, '');
  return (
    start !== -1 &&
    !opening.startsWith('include:') &&
    !ITEM_WITH_SCALAR.test(text) &&
    /^.*:\s*[[{]|^.*:\s*?\n( *)- (?![\w.-]+: +[^\s{*&])(?!.*\r?\n\1 {2}[^\s{-])/.test(opening)
  );
}

function listsOnlyHosts(top: Mapping | undefined): boolean {
  const isHost = (host: Value): boolean => {
    if (host.kind !== 'mapping') return host.kind !== 'list' && !/[\s/=]/.test(stringOf(host) ?? '');
    const [first] = host.entries.values();
    return ['mapping', 'null', 'unknown'].includes(first?.value.kind ?? 'null');
  };
  const listsHosts = ({ value }: Entry): boolean => value.kind === 'list' && value.items.every(isHost);
  return top !== undefined && top.entries.size > 0 && [...top.entries.values()].every(listsHosts);
}

/** Before `driver`, providers said `provider` as profiles do. The driver's credentials tell them apart. */
function isOldProvider(body: Value): boolean {
  const keySets = findDriver(stringOf(valueOf(body, 'provider')) ?? '', LAST_BEFORE_DRIVER_KEY)?.providerKeys ?? [];
  return keySets.flat().some((key) => key !== 'password' && valueOf(body, key)) && !valueOf(body, 'image');
}

function hasSaltKeyWritten(text: string): boolean {
  return SALT_KEYS.some((key) => text.includes(key));
}

function hasSaltKey(body: Value): boolean {
  return SALT_KEYS.some((key) => valueOf(body, key));
}

/** At least one passes the test, and half do or extend something. The rest may be the very mistakes to find. */
function mostly(bodies: readonly Value[], test: (body: Value) => boolean): boolean {
  const fitting = bodies.filter((body) => test(body) || valueOf(body, 'extends'));
  return bodies.some(test) && bodies.every((body) => body.kind === 'mapping') && fitting.length * 2 >= bodies.length;
}

function bodiesOf(file: OpenedFile): Value[] {
  const entries = [...(topLevelOf(file)?.entries.values() ?? [])];
  return entries.filter(({ name }) => name !== 'include').map(({ value }) => value);
}

function topLevelOf(file: OpenedFile): Mapping | undefined {
  const { value } = readDocument(file, { dialect: 'salt', environment: STATE_TEMPLATE }).yaml;
  return value?.kind === 'mapping' ? value : undefined;
}
