import picomatch from 'picomatch';
import { ancestors, isWithin, join, relative } from './paths.ts';

export function resolve(directory: string, path: string): string {
  return /^(?:[A-Za-z]:)?\//.test(path) ? join(path) : join(directory, path);
}

/** A pattern covers what it matches and all below that. One with no slash matches a name at any depth. */
export function pathMatcher(patterns: readonly string[], directory: string): (path: string) => boolean {
  if (patterns.length === 0) return () => false;
  const trimmed = patterns.map((pattern) => pattern.replace(/(?<=.)\/+$/, ''));
  const globs = trimmed.map((pattern) =>
    pattern.includes('/') ? pattern.replace(/^\.?\/(?=.)/, '') : `**/${pattern}`,
  );
  const matches = picomatch(globs, { dot: true, nonegate: true });
  // Read as plain paths, they may also be absolute or lead out of the folder.
  const plain = trimmed.map((pattern) => resolve(directory, pattern));
  return (path) =>
    plain.some((each) => isWithin(path, each) && (each === directory || !isWithin(directory, each))) ||
    ancestors(path).some(
      (each) => each !== directory && isWithin(each, directory) && matches(relative(directory, each)),
    );
}
