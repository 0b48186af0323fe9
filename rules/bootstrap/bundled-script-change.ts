import {
  allPlatforms,
  defineRule,
  deploymentsOf,
  groupBy,
  joinWords,
  placeOfMachine,
  type Deployment,
} from '@salt-lint/core';
import { machineNames, placesOf } from '../wording.ts';
import { selectedDeployments, SELECTION, type Selection } from './selection.ts';

const MAX_NAMED = 8;

export default defineRule<Selection>({
  id: 'bootstrap/bundled-script-change',
  summary: 'The script of the new release drops platforms, or installs another kind of package',
  severity: 'info',
  options: SELECTION,
  cloudUpgrade({ before, after }, context) {
    const { report, salt, configuration } = context;
    const earlier = new Map(
      deploymentsOf(before, configuration.platforms).flatMap(({ machines, invocation }) =>
        machines.map(({ name }) => [name, invocation] as const),
      ),
    );
    const bundled = selectedDeployments(after, context).filter(({ invocation }) => !invocation.file);
    for (const [now, deployments] of groupBy(bundled, ({ invocation }) => invocation)) {
      const old = earlier.get(deployments[0].machines[0].name);
      if (!old || old.file || old.script === now.script || now.rejection()) continue;
      const outcomes = allPlatforms().map((platform) => ({ platform, was: old.on(platform), is: now.on(platform) }));
      const tell = (affected: readonly Deployment[], variety: string, what: string, help: string): void => {
        const machines = affected.flatMap((each) => each.machines);
        if (!machines[0]) return;
        const span = affected[0]?.scriptArgs?.span ?? placeOfMachine(machines[0]);
        const message = `The bootstrap script of ${salt} ${what}; this affects ${machineNames(machines)}`;
        report({ span, variety, message, help, affects: placesOf(machines) });
      };

      const lost = outcomes.filter(({ was, is }) => was?.outcome === 'dispatches' && is?.outcome === 'refused');
      // Where an image names its system, `bootstrap/refused-platform` has the exact answer.
      const unnamed = lost.length > 0 ? deployments.filter(({ platform }) => !platform) : [];
      tell(
        unnamed,
        'lost',
        `no longer installs on ${systemNames(lost.map(({ platform }) => platform))}`,
        'check that no image has one of these systems; `salt-lint coverage` has the whole list',
      );

      const switched = outcomes
        .filter(({ was, is }) => was?.install?.endsWith('_stable') && is?.install?.endsWith('_onedir'))
        .map(({ platform }) => platform);
      const toOnedir = deployments.filter(({ platform }) =>
        platform ? switched.includes(platform) : switched.length > 0,
      );
      tell(
        toOnedir,
        'onedir',
        "installs onedir packages, with a Python of their own, where the old one used the system's",
        'install the Python libraries that your states need with salt-pip',
      );
    }
  },
});

/** `ubuntu 16.04/18.04 and centos 7`. */
function systemNames(platforms: readonly NonNullable<Deployment['platform']>[]): string {
  const names = Array.from(
    groupBy(platforms, ({ os }) => os),
    ([os, own]) => `${os} ${[...new Set(own.map(({ version }) => version))].join('/')}`,
  );
  return joinWords(names.length > MAX_NAMED ? [...names.slice(0, MAX_NAMED), 'others'] : names);
}
