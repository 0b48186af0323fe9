import type { FileKind } from '../../workspace/configuration.ts';
import { basename, dirname, join } from '../../workspace/paths.ts';
import type { Workspace } from '../../workspace/workspace.ts';
import { looksLikeGlobalSettings } from './content.ts';

const HAS_KEY = /^[^\s#].*:/m;
const NAMES_A_SOURCE = /\b(?:driver|provider|extends)["']?:/;
const DEFINES_MACRO = /\{%-? *macro/;

/**
 * Whether a file that lies among salt-cloud's, but not under a name that Salt reads, is something else: user data,
 * a key, or macros and data for the templates beside it.
 */
export function isCompanion(workspace: Workspace, path: string, kind: FileKind): boolean {
  const { text } = workspace.open(path).source;
  if (DEFINES_MACRO.test(text)) return true;
  if (kind === 'cloud-config') return !looksLikeGlobalSettings(text);
  if (kind !== 'cloud-map') return !NAMES_A_SOURCE.test(text);
  return (
    !HAS_KEY.test(text) ||
    text.startsWith('#cloud-config') ||
    (path.endsWith('.jinja') && !/\.(?:map|conf)\./.test(path)) ||
    isImported(workspace, path)
  );
}

function isImported(workspace: Workspace, path: string): boolean {
  const name = basename(path);
  return workspace.list(dirname(path)).some((sibling) => {
    const imports = workspace
      .open(join(dirname(path), sibling.name))
      .source.text.match(/\{%-? *(?:import|include|from)[^%]*/g);
    return imports?.some((tag) => tag.includes(name));
  });
}

/** Whether some files of a kind are kept out of the tree, as those with credentials often are. */
export function mayBeUncommitted(workspace: Workspace, home: string, root: string, mainName: string): boolean {
  const folder = join(home, `${mainName}.d`);
  const names = [
    ...workspace.list(home).filter(({ name }) => name.startsWith(mainName)),
    ...workspace.list(folder),
  ].map(({ name }) => name);
  if (names.some((name) => /[._-](?:example|sample|dist)\b/.test(name))) return true;
  const ignoreFile = (directory: string): string => workspace.open(join(directory, '.gitignore')).source.text;
  return ignoreFile(folder) !== '' || [home, root].some((directory) => ignoreFile(directory).includes(mainName));
}
