import { asksForAnything, deploymentsOf, type CloudConfig, type Deployment, type RuleContext } from '@salt-lint/core';

export type Selection = Readonly<Record<'every_vm', boolean>>;

export const SELECTION = {
  every_vm: {
    default: false,
    description: 'Also report VMs with neither script_args nor an image that names a system',
  },
};

/** What holds for every VM of a release says little about a tree, so it is reported only on request. */
export function selectedDeployments(
  config: CloudConfig,
  { configuration, options }: RuleContext<Selection>,
): Deployment[] {
  if (!options.every_vm && !asksForAnything(config)) return [];
  return deploymentsOf(config, configuration.platforms).filter(
    ({ scriptArgs, platform }) => options.every_vm || scriptArgs !== undefined || platform !== undefined,
  );
}
