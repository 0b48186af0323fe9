import { hasTemplateEnding, isSetAside } from '../cloud/discovery/layout.ts';
import { deploys, type Machine } from '../cloud/machines.ts';
import { CloudModel } from '../cloud/model.ts';
import { groupBy, lazy } from '../collections.ts';
import type { ModelContext } from '../engine/model.ts';
import type { Target } from '../knowledge/target.ts';
import { basename, dirname } from '../workspace/paths.ts';
import type { Script } from './model.ts';
import { dialectOf, hasBootstrapName, hasShellName, isInDeployFolder, readsLikeBootstrap } from './recognise.ts';

/** The bootstrap and deploy scripts among a scope's files. Other shell scripts are none of our business. */
export function findScripts(context: ModelContext, cloud: CloudModel): Script[] {
  const { project, scope, newest } = context;
  const { configuration, workspace } = project;
  const users = lazy(() => machinesByScript(cloud, newest));
  // A script outside the deploy folder does not lead to the profiles that name it, so they are searched for.
  const usersInProject = lazy(() => {
    const everything = { ...scope, files: project.files(), named: new Set<string>() };
    return machinesByScript(new CloudModel({ ...context, scope: everything }), newest);
  });

  const looksLikeScript = (path: string): boolean => {
    if (hasShellName(path)) return true;
    const isWorthOpening =
      scope.named.has(path) || !basename(path).includes('.') || (isInDeployFolder(path) && !isSetAside(path));
    if (!isWorthOpening) return false;
    const { text } = workspace.open(path).source;
    return text.startsWith('#!') || (isInDeployFolder(path) && users().has(path));
  };

  return scope.files.flatMap((path): Script | [] => {
    const kind = configuration.kindOf(path);
    const isDeclared = kind === 'bootstrap-script' || kind === 'deploy-script';
    if (kind === undefined ? !looksLikeScript(path) : !isDeclared) return [];
    const file = workspace.open(path);
    if (!isDeclared && dialectOf(file.source.text) === undefined) return [];

    const isBootstrap = kind === 'bootstrap-script' || readsLikeBootstrap(file.source.text);
    const machines = users().get(path) ?? [];
    const isDeployed =
      kind === 'deploy-script' ||
      isInDeployFolder(path) ||
      machines.length > 0 ||
      (scope.named.has(path) && usersInProject().has(path));
    if (!isBootstrap && !isDeployed && !hasBootstrapName(path)) return [];
    const mayBeStateTemplate =
      configuration.isTemplate(path) || hasTemplateEnding(path) || project.isInStateTree(dirname(path));
    return { file, isBootstrap, isDeployed, mayBeStateTemplate, machines };
  });
}

function machinesByScript(cloud: CloudModel, target: Target): Map<string, Machine[]> {
  const paths = new Map<Machine, string>();
  for (const config of cloud.configs(target)) {
    for (const machine of config.machines().filter(deploys)) {
      const lookup = config.scripts.usedBy(machine.settings);
      if (lookup?.kind === 'local') paths.set(machine, lookup.file.source.path);
    }
  }
  return groupBy(paths.keys(), (machine) => paths.get(machine));
}
