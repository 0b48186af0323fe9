import { memoize } from '../collections.ts';
import { MODULE_KINDS } from '../knowledge/module-kinds.ts';
import { relative } from '../workspace/paths.ts';
import type { Project } from '../workspace/project.ts';

const CONFIGURATION = /\/(?:master|minion)(?:\.d\/[^/]+)?(?:\.conf)?$/;
/** Found in the text, since the rest of the file may be a template. */
const OPTION = /^(?:extension_modules|module_dirs):.*(?:\r?\n[ \t]*-.*)*/gm;

function configuresDaemon({ root }: Project, path: string): boolean {
  return CONFIGURATION.test(`/${relative(root, path)}`);
}

/** Of each folder that a daemon is told to load modules from, the last two names, as in `/srv/modules/`. */
const endingsIn = memoize((project: Project): string[] =>
  project
    .filesWhere(configuresDaemon)
    .flatMap((path) => project.workspace.open(path).source.text.match(OPTION) ?? [])
    .flatMap((option) => option.replace(/#.*/g, '').match(/[\w./-]+/g) ?? [])
    .map((folder) => folder.split('/').filter((name) => name !== ''))
    .filter((names) => names.length > 1)
    .map((names) => `/${names.slice(-2).join('/')}/`),
);

/** For a Python file under `extension_modules` or `module_dirs`: the folder of its kind, and its path below that. */
export function inConfiguredFolder(project: Project, path: string): RegExpExecArray | undefined {
  if (!MODULE_KINDS.some((kind) => path.includes(`/${kind}/`))) return undefined;
  const ending = endingsIn(project).find((each) => path.includes(each));
  const below = ending === undefined ? '' : path.slice(path.indexOf(ending) + ending.length);
  return /^([a-z]+)\/(.+)\.py$/.exec(below) ?? undefined;
}
