import { posix } from 'node:path';

export const basename = (path: string): string => posix.basename(path);
export const join = (...parts: string[]): string => posix.join(...parts);

export function dirname(path: string): string {
  // A Windows drive, `C:/`, is its own parent as `/` is.
  return /^[A-Za-z]:(?:\/[^/]*)?$/.test(path) ? `${path.slice(0, 2)}/` : posix.dirname(path);
}

export function isWithin(path: string, directory: string): boolean {
  return path === directory || path.startsWith(directory.endsWith('/') ? directory : `${directory}/`);
}

export function relative(from: string, to: string): string {
  return posix.relative(`/${from}`, `/${to}`) || '.';
}

/** The directory itself, then each one above it. */
export function ancestors(directory: string): string[] {
  const parent = dirname(directory);
  return parent === directory ? [directory] : [directory, ...ancestors(parent)];
}

/** How many leading folders two paths share. */
export function sharedDepth(left: string, right: string): number {
  const rightParts = right.split('/');
  const differs = left.split('/').findIndex((part, index) => part !== rightParts[index]);
  return differs === -1 ? rightParts.length : differs;
}
