import { posix } from 'node:path';
import { basename, isWithin } from '@salt-lint/core';
import { URI } from 'vscode-uri';

/** Documents that are not on this machine's disk get a made-up folder each, below this one. */
const NOWHERE = '/unsaved-documents';
/** What editors call the language of SLS files. */
const SLS_LANGUAGE = /^(?:sls|salt|saltstack|salt-state)$/;

/** Core's spelling of a local URI's path: forward slashes, and a drive in capitals with no slash before it. */
export function localPathOf(uri: string): string | undefined {
  const { scheme, authority, path } = parse(uri) ?? {};
  // A new file that has been given a name, but not yet saved, is untitled too.
  const isLocal = (scheme === 'file' || scheme === 'untitled') && (authority === '' || authority === 'localhost');
  if (!isLocal || !path?.startsWith('/')) return undefined;
  return posix
    .normalize(path)
    .replace(/(?<=[^:])\/$/, '')
    .replace(/^\/([a-z]):(?:\/|$)/i, (_, drive: string) => `${drive.toUpperCase()}:/`);
}

export function madeUpPathOf(uri: string, languageId: string): string {
  const name = basename(parse(uri)?.path ?? '').replace(/^\.*$/, 'untitled');
  const ending = SLS_LANGUAGE.test(languageId) && !name.includes('.') ? '.sls' : '';
  return `${NOWHERE}/${encodeURIComponent(uri)}/${name}${ending}`;
}

export function isMadeUp(path: string): boolean {
  return isWithin(path, NOWHERE);
}

export function fileUriOf(path: string): string {
  return URI.file(path).toString();
}

function parse(uri: string): URI | undefined {
  try {
    return URI.parse(uri, true);
  } catch {
    return undefined;
  }
}
