import { daemonSetups, readDaemonVariants, type DaemonConfig, type DaemonSetup } from '../identity/config-files.ts';
import type { ModelContext } from '../engine/model.ts';
import type { Daemon } from '../knowledge/daemons.ts';
import type { Target } from '../knowledge/target.ts';
import type { Span } from '../source/source-file.ts';
import type { Mapping } from '../syntax/yaml/value.ts';
import type { Project } from '../workspace/project.ts';
import { findUnsupplied, type Unsupplied } from './names.ts';
import { isMasterless, pluginUses, type PluginUse } from './plugin-uses.ts';

export interface UnsuppliedPlugin extends PluginUse {
  readonly unsupplied: Unsupplied;
  /** The settings send the loader to folders that we cannot see. */
  readonly mayBeElsewhere: boolean;
}

/** The settings of one master or minion, with every include laid over the main file. */
export interface DaemonSettings {
  readonly daemon: Daemon;
  readonly settings: Mapping;
  readonly documents: DaemonConfig['reader']['documents'];
  /** Nothing suggests that the host has further files, so an option that is not here is not set. */
  readonly isWhole: boolean;
  readonly isMasterless: boolean;
  /** Where to report what concerns the daemon as a whole. */
  readonly place: Span;
  unsuppliedPlugins(): UnsuppliedPlugin[];
}

/** Settings that modules read for themselves, so that Salt's tables of options do not give the file away. */
const MODULE_SETTINGS =
  /^(?:rest_(?:cherrypy|tornado|wsgi)|gpg_keydir|beacons|ext_pillar|module_executors):|^ +driver: /m;

export function daemonsOf({ project, scope }: ModelContext): DaemonSetup[] {
  return (['master', 'minion'] as const).flatMap((daemon) => {
    const recognised = scope.files.filter(
      (path) => path.endsWith(`/${daemon}`) && MODULE_SETTINGS.test(project.workspace.open(path).source.text),
    );
    return daemonSetups(daemon, project, scope.files, new Set([...scope.named, ...recognised]));
  });
}

/** One reading for each way that its templates can render. */
export function readDaemon(setup: DaemonSetup, project: Project, target: Target): DaemonSettings[] {
  return readDaemonVariants(setup, project, target).map(({ settings, reader: { documents } }) => {
    const hasMain = project.workspace.kind(setup.main) === 'file';
    const firstKey = [...settings.entries.values()][0]?.key.span;
    const searchPaths = (kind: string): string[] => [
      'extension_modules',
      'module_dirs',
      kind === 'renderers' ? 'render_dirs' : `${kind.replace(/s$/, '')}_dirs`,
      `${kind}_dirs`,
    ];
    return {
      daemon: setup.daemon,
      settings,
      documents,
      isWhole: hasMain && !settings.open && !project.isInStateTree(setup.home),
      isMasterless: setup.daemon === 'minion' && isMasterless(settings),
      place: firstKey?.file.start ?? documents[0]?.source.start ?? settings.span,
      unsuppliedPlugins: () =>
        pluginUses(setup.daemon, settings).flatMap((use) => {
          const unsupplied = findUnsupplied(project, target, use.kind, use.name);
          const mayBeElsewhere = searchPaths(use.kind).some((option) => settings.entries.has(option));
          return unsupplied ? { ...use, unsupplied, mayBeElsewhere } : [];
        }),
    };
  });
}
