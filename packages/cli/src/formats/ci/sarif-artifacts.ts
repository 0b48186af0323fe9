import { isWithin, relative, remember } from '@salt-lint/core';
import { wellFormed, type Setting } from './report.ts';

/** Gives the `artifactLocation` of a path. */
export type Artifacts = (path: string) => object;

const ROOT_ID = 'SRCROOT';

export function baseIds(root: string): object {
  return { [ROOT_ID]: { uri: fileUri(root.endsWith('/') ? root : `${root}/`) } };
}

export function artifactsIn({ root, realPath }: Pick<Setting, 'root' | 'realPath'>): Artifacts {
  const realRoot = realPath(root);
  const known = new Map<string, object>();
  const below = (folder: string, path: string): object => ({
    uri: encodePath(relative(folder, path)),
    uriBaseId: ROOT_ID,
  });
  return (path) =>
    remember(known, path, () => {
      // GitHub cannot show a result in a file that is named through a link.
      const real = realPath(path);
      if (isWithin(real, realRoot)) return below(realRoot, real);
      // A file outside the root gets an absolute URI, since SARIF discourages `..`.
      return isWithin(path, root) ? below(root, path) : { uri: fileUri(path) };
    });
}

function fileUri(path: string): string {
  // A share on the network starts with its host, which is the URI's host too (section 3.10.2).
  if (path.startsWith('//')) return `file:${encodePath(path)}`;
  const drive = /^[A-Za-z]:/.exec(path)?.[0];
  return `file://${drive ? `/${drive}` : ''}${encodePath(path.slice(drive?.length ?? 0))}`;
}

function encodePath(path: string): string {
  return wellFormed(path).split('/').map(encodeURIComponent).join('/');
}
