import picomatch from 'picomatch';
import { compilePattern } from '../syntax/regex/pattern.ts';
import { regexTree } from '../syntax/regex/python-regex.ts';
import { SetupError } from '../setup-error.ts';
import { quote } from '../wording/phrases.ts';
import { ancestors, isWithin, join, relative } from './paths.ts';

export function resolve(directory: string, path: string): string {
  return /^(?:[A-Za-z]:)?\//.test(path) ? join(path) : join(directory, path);
}

/** A glob becomes a regular expression. One that could backtrack for long goes to the matcher that never does. */
function globMatcher(glob: string): (path: string) => boolean {
  const options = { dot: true, nonegate: true };
  if ((glob.match(/\*+|[(|,]/g)?.length ?? 0) <= 3 && !glob.includes('(')) return picomatch(glob, options);
  const tree = regexTree(picomatch.makeRe(glob, options).source);
  if (!tree) throw new SetupError(`the pattern ${quote(glob)} is too intricate; write it as several plain ones`);
  const pattern = compilePattern(tree);
  return (path) => path === glob || pattern.matches(path);
}

/** A pattern covers what it matches and all below that. One with no slash matches a name at any depth. */
export function pathMatcher(patterns: readonly string[], directory: string): (path: string) => boolean {
  if (patterns.length === 0) return () => false;
  const trimmed = patterns.map((pattern) => pattern.replace(/(?<=[^/])\/+$/, ''));
  const globs = trimmed.map((pattern) =>
    pattern.includes('/') ? pattern.replace(/^\.?\/(?=.)/, '') : `**/${pattern}`,
  );
  const matchers = globs.map(globMatcher);
  const matches = (path: string): boolean => matchers.some((matcher) => matcher(path));
  // Read as plain paths, they may also be absolute or lead out of the folder.
  const plain = trimmed.map((pattern) => resolve(directory, pattern));
  return (path) =>
    plain.some((each) => isWithin(path, each) && (each === directory || !isWithin(directory, each))) ||
    ancestors(path).some(
      (each) => each !== directory && isWithin(each, directory) && matches(relative(directory, each)),
    );
}
