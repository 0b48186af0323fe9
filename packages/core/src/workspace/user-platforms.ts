import { valueOf, type Entry, type Value } from '../syntax/yaml/value.ts';
import { describe, quote } from '../wording/phrases.ts';
import { choose, entriesOf, Mistake, textOf, textsOf } from './configuration-values.ts';
import { builtInPlatforms, renumbered, type HostFacts, type Platform } from '../knowledge/platforms.ts';

export type UserPlatforms = readonly Platform[];

const KEYS = ['like', 'sh', 'lsb_release', 'files', 'symlinks', 'supported', 'end_of_life', 'image_names'];
const LSB_KEYS = ['id', 'release', 'description'];

/** Reads `platforms` in `.salt-lint`. */
export function readUserPlatforms(value: Value | undefined): UserPlatforms {
  return entriesOf(value, 'platforms').map(readPlatform);
}

function readPlatform({ name: id, key, value }: Entry): Platform {
  const [, os, version, architecture] = /^([\w.-]+):([\w.-]+):([\w-]+)$/.exec(id) ?? [];
  if (os === undefined || version === undefined || architecture === undefined) {
    throw new Mistake(key.span, `${quote(id)} is not of the form OS:VERSION:ARCH, such as debian:14:x86_64`);
  }
  for (const entry of entriesOf(value, `platform ${id}`)) choose(entry.key, KEYS, 'platform setting');
  const model = readModel(valueOf(value, 'like'));
  const base = model?.os === os ? renumbered(model.host(), model.version, version) : model?.host();
  const host = readHost(value, base);
  if (Object.keys(host.files).length === 0 && !host.lsbRelease) {
    throw new Mistake(key.span, `platform ${quote(id)} needs like, files or lsb_release, or no script can detect it`);
  }
  const supported = valueOf(value, 'supported');
  if (supported && supported.kind !== 'boolean') {
    throw new Mistake(supported.span, `supported must be true or false, but is ${describe(supported)}`);
  }
  const imageNames = textsOf(valueOf(value, 'image_names'), 'image_names');
  return {
    id,
    os,
    version,
    architecture,
    name: `${os} ${version}`,
    family: model?.family ?? os,
    imageNames: imageNames.length > 0 ? imageNames : model?.os === os ? model.imageNames : [os],
    host: () => host,
    supported: supported?.value ? '*' : undefined,
    endOfLife: readDate(valueOf(value, 'end_of_life')),
    isInferred: false,
    isUsers: true,
  };
}

function readModel(like: Value | undefined): Platform | undefined {
  if (!like) return undefined;
  const written = textOf(like, 'like');
  const model = builtInPlatforms().find(({ id, os, version }) => [id, `${os}:${version}`].includes(written));
  if (model) return model;
  throw new Mistake(like.span, `unknown platform ${quote(written)}; \`salt-lint coverage\` lists them`);
}

function readHost(settings: Value, base: HostFacts | undefined): HostFacts {
  const [sh, lsb] = [valueOf(settings, 'sh'), valueOf(settings, 'lsb_release')];
  return {
    sh: sh ? choose(sh, ['dash', 'bash'], 'shell') : (base?.sh ?? 'bash'),
    lsbRelease: lsb ? readLsbRelease(lsb) : base?.lsbRelease,
    files: readPaths(valueOf(settings, 'files'), 'files', base?.files),
    symlinks: readPaths(valueOf(settings, 'symlinks'), 'symlinks', base?.symlinks),
  };
}

function readLsbRelease(value: Value): HostFacts['lsbRelease'] {
  if (value.kind === 'null') return undefined;
  for (const { key } of entriesOf(value, 'lsb_release')) choose(key, LSB_KEYS, 'field of lsb_release');
  const [id, release, description] = LSB_KEYS.map((name) => {
    const field = valueOf(value, name);
    return field && textOf(field, name);
  });
  if (id === undefined || release === undefined) throw new Mistake(value.span, 'lsb_release needs id and release');
  return { id, release, description: description ?? `${id} ${release}` };
}

/** An empty value takes an inherited path away. */
function readPaths(value: Value | undefined, what: string, base: HostFacts['files'] = {}): HostFacts['files'] {
  const paths = new Map(Object.entries(base));
  for (const { name, key, value: text } of entriesOf(value, what)) {
    if (!name.startsWith('/')) throw new Mistake(key.span, `${quote(name)} is not an absolute path`);
    if (text.kind === 'null') paths.delete(name);
    else paths.set(name, text.kind === 'string' ? text.value : textOf(text, `each value of ${what}`));
  }
  return Object.fromEntries(paths);
}

function readDate(value: Value | undefined): string | undefined {
  if (!value) return undefined;
  const date = textOf(value, 'end_of_life');
  if (/^\d{4}-\d\d-\d\d$/.test(date) && !Number.isNaN(Date.parse(date))) return date;
  throw new Mistake(value.span, `end_of_life must be a date such as 2030-06-30, but is ${describe(value)}`);
}
