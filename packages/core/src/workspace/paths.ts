import { posix } from 'node:path';

/** What only Node's functions get right. Paths rarely have it, and those functions are too slow for every file. */
const NOT_NORMAL = /\/\/|(?:^|\/)\.{1,2}(?:\/|$)|\/$|^$/;

export const JINJA_EXTENSION = /\.(?:jinja2?|j2)$/;

export function basename(path: string): string {
  return path.endsWith('/') ? posix.basename(path) : path.slice(path.lastIndexOf('/') + 1);
}

export function join(...parts: string[]): string {
  const joined = parts.join('/');
  return parts[0] === '' || NOT_NORMAL.test(joined) ? posix.join(...parts) : joined;
}

export function dirname(path: string): string {
  const slash = path.lastIndexOf('/');
  if (slash > 'C:'.length && slash < path.length - 1) return path.slice(0, slash);
  // A Windows drive, `C:/`, is its own parent as `/` is.
  return /^[A-Za-z]:(?:\/[^/]*)?$/.test(path) ? `${path.slice(0, 2)}/` : posix.dirname(path);
}

export function isWithin(path: string, directory: string): boolean {
  if (!path.startsWith(directory)) return false;
  return path.length === directory.length || path[directory.length] === '/' || directory.endsWith('/');
}

export function relative(from: string, to: string): string {
  if (to[from.length] === '/' && to.startsWith(from) && !NOT_NORMAL.test(to)) return to.slice(from.length + 1);
  return posix.relative(`/${from}`, `/${to}`) || '.';
}

/** The directory itself, then each one above it. */
export function ancestors(directory: string): string[] {
  const parent = dirname(directory);
  return parent === directory ? [directory] : [directory, ...ancestors(parent)];
}

/** How many leading folders two paths share. */
export function sharedDepth(left: string, right: string): number {
  let depth = 0;
  for (let at = 0; ; at++) {
    const [one, other] = [left[at] ?? '/', right[at] ?? '/'];
    if (one !== other) return depth;
    if (one === '/') depth++;
    if (at >= left.length || at >= right.length) return depth;
  }
}
