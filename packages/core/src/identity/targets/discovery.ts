import type { Dialect } from '../../syntax/yaml/dialect.ts';
import { itemsOf, stringOf, valueOf } from '../../syntax/yaml/value.ts';
import { basename, dirname, join, relative } from '../../workspace/paths.ts';
import type { Project } from '../../workspace/project.ts';
import type { Master } from './master-lists.ts';
import { entriesOf, renderTop, type TopFile } from './top-file.ts';

const MAX_SAMPLED = 20;
const MAX_INCLUDED = 1000;
/** A state's function, as a key under its ID or as its whole body. */
const STATE_FUNCTION = /^ {1,4}[a-z_]+\.[a-z_]+(?::[ \t\r]*\n\s+- |:? *(?:\[\])?\r?$)/m;

/** The top files among these paths, with those that they include. */
export function findTopFiles(
  project: Project,
  paths: readonly string[],
  masters: readonly Master[],
  dialect: Dialect,
): TopFile[] {
  const { workspace } = project;
  const names = [
    'top.sls',
    ...masters.flatMap(({ settings }) => stringOf(valueOf(settings, 'state_top')) ?? []).map(basename),
  ];
  return paths
    .filter((path) => names.includes(basename(path)))
    .flatMap((owner) => {
      const kind =
        kindByRoots(owner, masters) ??
        kindByName(relative(dirname(project.root), owner)) ??
        kindByContent(project, owner);
      const files = new Set([owner]);
      for (const path of files) {
        const renderings = renderTop(workspace.open(path), dialect);
        if (typeof renderings === 'string' || files.size > MAX_INCLUDED) continue;
        for (const name of renderings.flatMap((data) => itemsOf(valueOf(data, 'include')))) {
          for (const included of slsFiles(project, dirname(owner), stringOf(name) ?? '')) files.add(included);
        }
      }
      return Array.from(files, (path) => ({ file: workspace.open(path), kind, owner }));
    });
}

function slsFiles({ workspace }: Project, root: string, name: string): string[] {
  if (!/^[\w*-]+(?:\.[\w*-]+)*$/.test(name)) return [];
  const stem = name.replaceAll('.', '/');
  return [`${stem}.sls`, join(stem, 'init.sls')].flatMap((pattern) => workspace.glob(root, pattern));
}

/** The master's paths are those of its own host, so only their last folder can be compared. */
function kindByRoots(path: string, masters: readonly Master[]): TopFile['kind'] | undefined {
  const lists = (option: string): boolean =>
    masters
      .flatMap(({ settings }) => entriesOf(valueOf(settings, option)))
      .flatMap(({ value }) => itemsOf(value))
      .some((root) => root.kind === 'string' && basename(root.value) === basename(dirname(path)));
  const [isPillar, isState] = [lists('pillar_roots'), lists('file_roots')];
  return isPillar === isState ? undefined : isPillar ? 'pillar' : 'state';
}

/** The nearest telling folder decides, since /srv/salt/pillar is as common as /srv/pillar. */
export function kindByName(path: string): TopFile['kind'] | undefined {
  const folders = path.split('/').slice(0, -1);
  const nearest = folders.findLast((name) => /pillar|^states?$/i.test(name));
  return nearest === undefined ? undefined : /pillar/i.test(nearest) ? 'pillar' : 'state';
}

function kindByContent(project: Project, path: string): TopFile['kind'] {
  const { text } = project.workspace.open(path).source;
  if (/^[ \t]+- ignore_missing:/m.test(text)) return 'pillar';
  const names = new Set(Array.from(text.matchAll(/^ +- +([\w.-]+)[ \r]*$/gm), ([, name = '']) => name));
  const texts = [...names]
    .slice(0, MAX_SAMPLED)
    .flatMap((name) => slsFiles(project, dirname(path), name))
    .map((file) => project.workspace.open(file).source.text);
  const holdsStates = texts.length === 0 || texts.some((sls) => STATE_FUNCTION.test(sls) || /^include:/m.test(sls));
  return holdsStates || basename(dirname(path)) === 'salt' ? 'state' : 'pillar';
}
