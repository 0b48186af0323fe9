import type { CloudConfig } from '../../cloud/config.ts';
import { mayBeCloudFile } from '../../cloud/discovery/content.ts';
import { homeAbove } from '../../cloud/discovery/layout.ts';
import { driverHistory } from '../../knowledge/drivers.ts';
import type { Range } from '../../source/range.ts';
import type { SourceFile } from '../../source/source-file.ts';
import type { FileKind } from '../../workspace/configuration.ts';
import { dirname, relative } from '../../workspace/paths.ts';
import type { Scene } from '../scene.ts';
import { keysAbove, keysOf, textUnder, type Node } from '../syntax/nodes.ts';
import { outlineOf } from '../syntax/outline.ts';

/** One of salt-cloud's files, with the setup that it is part of. */
export interface CloudFile {
  readonly source: SourceFile;
  readonly kind: FileKind;
  readonly config: CloudConfig;
  /** The part of a state that holds it. */
  readonly range?: Range;
}

export type Level = 'global' | 'provider' | 'profile' | 'host';

/** Where a node stands among the settings of a file. */
export interface SettingPlace {
  readonly level: Level;
  /** The key that names the provider, profile or host. */
  readonly owner?: Node;
  /** What the options stand under: the owner or, for a provider with several drivers, one item of it. */
  readonly body: Node;
  /** The keys between the body and the node. */
  readonly path: readonly Node[];
}

export function filesOf(scene: Scene, config: CloudConfig): CloudFile[] {
  const range = config.setup.loose?.range;
  return Array.from(config.files.kinds, ([path, kind]) => ({ source: scene.source(path), kind, config, range }));
}

/** The cloud files that the scene's own file is, or holds. */
export function cloudFilesIn(scene: Scene, source: SourceFile): CloudFile[] {
  const files = scene.cloud.configs(scene.target).flatMap((config) => filesOf(scene, config));
  const own = files.filter((file) => file.source.path === source.path);
  const kind = own.length === 0 ? kindOfUnfinished(scene, source) : undefined;
  if (!kind) return own;
  const { path } = source;
  const home = kind === 'cloud-map' ? homeAbove(scene.project.workspace, dirname(path)) : undefined;
  const setup =
    home === undefined
      ? { id: `${path}:`, directory: dirname(path), loose: { path, kind }, maps: [] }
      : { id: home, directory: home, maps: [path] };
  return [{ source, kind, config: scene.cloud.load(setup, scene.target) }];
}

/** Those of the whole project. `own` may be one that only an editor takes for a cloud file. */
export function everyCloudFile(scene: Scene, own?: CloudFile): CloudFile[] {
  const files = scene.cloud.everyConfig(scene.target).flatMap((config) => filesOf(scene, config));
  if (!own) return files;
  const isOwn = ({ source, range }: CloudFile): boolean =>
    source.path === own.source.path && range?.start === own.range?.start;
  const all = files.some(isOwn) ? files : [...files, ...filesOf(scene, own.config)];
  return [...new Map(all.map((file) => [`${file.range?.start ?? ''} ${file.source.path}`, file])).values()];
}

export function settingPlace({ kind }: CloudFile, node: Node): SettingPlace | undefined {
  const keys = keysAbove(node);
  const isInline = kind === 'cloud-config' && keys[0]?.word.text === 'providers';
  const [level, depth]: [Level, number] =
    kind === 'cloud-map'
      ? ['host', 2]
      : kind === 'cloud-profiles'
        ? ['profile', 1]
        : kind === 'cloud-providers' || isInline
          ? ['provider', isInline ? 2 : 1]
          : ['global', 0];
  const path = keys.slice(depth);
  const body = (path[0] ?? node).parent;
  if (!body || keys.length < depth || keys[0]?.word.text === 'include') return undefined;
  return { level, owner: keys[depth - 1], body, path };
}

/** A file that is known by its content alone loses its kind while it does not parse, or is still empty. */
function kindOfUnfinished({ project }: Scene, source: SourceFile): FileKind | undefined {
  const { path } = source;
  if (path.endsWith('.sls') || !mayBeCloudFile(path) || project.configuration.kindOf(path)) return undefined;
  const place = relative(dirname(project.root), path);
  if (!/cloud|profile|provider/i.test(place) && homeAbove(project.workspace, dirname(path)) === undefined) {
    return undefined;
  }
  if (path.endsWith('.map')) return 'cloud-map';
  const bodies = keysOf(outlineOf(source));
  if (bodies.some((body) => driverHistory(textUnder(body, 'driver') ?? ''))) return 'cloud-providers';
  const hasProvider = bodies.some((body) => keysOf(body).some(({ word }) => word.text === 'provider'));
  return hasProvider ? 'cloud-profiles' : undefined;
}
