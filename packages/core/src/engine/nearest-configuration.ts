import { CONFIGURATION_NAME, DEFAULT_CONFIGURATION, type Configuration } from '../workspace/configuration.ts';
import { ancestors, join } from '../workspace/paths.ts';
import { readConfiguration } from '../workspace/read-configuration.ts';
import type { Workspace } from '../workspace/workspace.ts';
import type { Request } from './run.ts';

/** For a command that reads no tree: the `.salt-lint` at or above the first of these folders to have one. */
export function configurationFor(
  workspace: Workspace,
  folders: readonly string[],
  { configurationPath, rules, cwd }: Omit<Request, 'paths'>,
): Configuration {
  const searched = folders.flatMap((folder) => {
    const above = ancestors(folder);
    const top = above.findIndex((each) => workspace.kind(join(each, '.git')));
    return top === -1 ? above : above.slice(0, top + 1);
  });
  const path =
    configurationPath ?? searched.map((each) => join(each, CONFIGURATION_NAME)).find((each) => workspace.kind(each));
  return path === undefined ? DEFAULT_CONFIGURATION : readConfiguration(workspace.open(path), rules, cwd);
}
