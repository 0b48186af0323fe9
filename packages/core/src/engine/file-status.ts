import { placeOf } from '../cloud/discovery/layout.ts';
import type { CloudConfig } from '../cloud/config.ts';
import type { CloudModel } from '../cloud/model.ts';
import { newestOf, type Target } from '../knowledge/target.ts';
import { placeOfModule } from '../plugins/custom-modules.ts';
import { daemonsOf } from '../plugins/daemon-files.ts';
import { scriptsOf } from '../scripts/model.ts';
import { hasBootstrapName } from '../scripts/recognise.ts';
import { statesOf } from '../states/states.ts';
import { isSls } from '../states/tree.ts';
import type { Mapping } from '../syntax/yaml/value.ts';
import type { Configuration, FileKind } from '../workspace/configuration.ts';
import { dirname } from '../workspace/paths.ts';
import { lint, type LintRequest } from './lint.ts';
import type { ModelContext } from './model.ts';
import { configurationFor } from './nearest-configuration.ts';
import { Run } from './run.ts';

type Kind = FileKind | 'top' | 'custom-module' | 'template';

export interface FileStatus {
  readonly releases: readonly string[];
  readonly configuration: Configuration;
  /** Absent for a file that a lint passes over. */
  readonly kind?: Kind;
}

/** How one file is checked: as what, with which configuration and against which releases. */
export function fileStatus(asked: LintRequest, path: string): FileStatus {
  const request = { ...asked, paths: [path] };
  const run = new Run(request);
  const configuration = configurationFor(run.workspace, [dirname(path)], request);
  // An excluded file has no scope, but its folder still has a release.
  const scope = run.scopes[0] ?? { configuration, root: dirname(path), files: [], named: new Set() };
  const targets = run.targets(request.saltVersion, scope);
  const status = { configuration, releases: targets.map(({ label }) => label) };
  if (!lint(request).filesChecked.includes(path)) return status;
  const { project, cloud } = run.analyse(scope, targets);
  const context = { project, scope, newest: newestOf(targets), notify: run.notify };
  return { ...status, kind: configuration.kindOf(path) ?? kindOf(path, context, cloud, context.newest) };
}

function kindOf(path: string, context: ModelContext, cloud: CloudModel, target: Target): Kind {
  const { project } = context;
  if (isSls(project, path)) return statesOf(context).tree.kindOf(path);
  const [script] = scriptsOf(context, cloud);
  if (script) return script.isBootstrap || hasBootstrapName(path) ? 'bootstrap-script' : 'deploy-script';
  if (placeOfModule(project, path)) return 'custom-module';
  const config = cloud
    .configs(target)
    .find(({ files }) => files.reader.documents.some(({ source }) => source.path === path));
  if (config) return cloudKindOf(path, config);
  const [setup] = daemonsOf(context);
  return setup ? `${setup.daemon}-config` : 'template';
}

function cloudKindOf(path: string, { setup, files }: CloudConfig): FileKind {
  if (setup.maps.includes(path)) return 'cloud-map';
  const givesTo = ({ entries }: Mapping): boolean =>
    [...entries.values()].some(({ key }) => key.span.file.path === path);
  const byContent = givesTo(files.providers)
    ? 'cloud-providers'
    : givesTo(files.profiles)
      ? 'cloud-profiles'
      : 'cloud-config';
  return setup.loose?.kind ?? placeOf(path)?.kind ?? byContent;
}
