import ignore from 'ignore';
import { remember } from '../collections.ts';
import type { EntryKind } from './file-system.ts';
import { ancestors, dirname, isWithin, join, relative } from './paths.ts';
import { hasTooManyGlobstars } from './wildcard.ts';
import type { Workspace } from './workspace.ts';

/** The patterns of one ignore file, which count from `base`. */
interface Patterns {
  readonly base: string;
  readonly matcher: ignore.Ignore;
}

/**
 * What git would ignore in a walk of `folder`. With no repository, the files of the folders up to `cwd` still count.
 * A folder that is itself ignored was named outright, so only the files inside it have a say.
 */
export function gitignoreFor(
  workspace: Workspace,
  folder: string,
  cwd: string,
): (path: string, kind: EntryKind) => boolean {
  const top =
    ancestors(folder).find((each) => workspace.kind(join(each, '.git'))) ?? (isWithin(folder, cwd) ? cwd : folder);
  const inForce = new Map<string, readonly Patterns[]>();
  const patternsIn = (directory: string): readonly Patterns[] =>
    remember(inForce, directory, () => {
      const has = (name: string): boolean =>
        isWithin(directory, folder)
          ? workspace.list(directory).some((entry) => entry.name === name)
          : workspace.kind(join(directory, name)) !== undefined;
      const own = has('.gitignore') ? read(workspace, join(directory, '.gitignore'), directory) : [];
      if (has('.git')) return [...read(workspace, excludeFileOf(workspace, directory), directory), ...own];
      if (directory === top) return own;
      const outer = patternsIn(dirname(directory));
      if (isIgnored(outer, directory, 'directory')) return own;
      return [...outer.map((patterns) => entering(patterns, directory)), ...own];
    });
  return (path, kind) => isIgnored(patternsIn(dirname(path)), path, kind);
}

/** The nearest file to say anything decides. */
function isIgnored(inForce: readonly Patterns[], path: string, kind: EntryKind): boolean {
  for (const { base, matcher } of inForce.toReversed()) {
    const { ignored, unignored } = matcher.test(pathFrom(base, path) + (kind === 'directory' ? '/' : ''));
    if (ignored || unignored) return ignored;
  }
  return false;
}

/** Where a nearer file takes a folder back, an outer one must not go on ignoring what is in it for the folder's sake. */
function entering(patterns: Patterns, directory: string): Patterns {
  const path = `${pathFrom(patterns.base, directory)}/`;
  if (!patterns.matcher.ignores(path)) return patterns;
  const matcher = newMatcher().add(patterns.matcher);
  return { ...patterns, matcher: matcher.add(`!/${path.replace(/[\\*?[]/g, '\\$&')}`) };
}

function pathFrom(base: string, path: string): string {
  return base.endsWith('/') ? relative(base, path) : path.slice(base.length + 1);
}

function read(workspace: Workspace, path: string, base: string): Patterns[] {
  const { text } = workspace.open(path).source;
  return /^[^#\s]/m.test(text)
    ? [{ base, matcher: newMatcher().add(text.split(/\r?\n/).filter((line) => !hasTooManyGlobstars(line))) }]
    : [];
}

/** In a submodule or a linked work tree, `.git` is a file that says where the repository is. */
function excludeFileOf(workspace: Workspace, root: string): string {
  const follow = (from: string, pointer: string): string => {
    const target = workspace
      .open(pointer)
      .source.text.replace(/^gitdir:/, '')
      .trim();
    return /^(?:[A-Za-z]:)?\//.test(target) ? target : join(from, target);
  };
  const marker = join(root, '.git');
  const own = workspace.kind(marker) === 'file' ? follow(root, marker) : marker;
  return join(follow(own, join(own, 'commondir')), 'info', 'exclude');
}

function newMatcher(): ignore.Ignore {
  return ignore({ ignorecase: false, allowRelativePaths: true });
}
