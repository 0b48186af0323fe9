import { defineRule, failuresAfterDispatch, groupBy, placeOfMachine, remember, type Deployment } from '@salt-lint/core';
import { machineNames, placesOf } from '../wording.ts';
import { selectedDeployments, SELECTION, type Selection } from './selection.ts';
import { scriptName } from './wording.ts';

type Failures = ReturnType<typeof failuresAfterDispatch>;

const CLOSED_HOST = 'closed-host';

export default defineRule<Selection>({
  id: 'bootstrap/fails-after-dispatch',
  summary: 'The bootstrap script accepts a request that is known to fail later',
  severity: 'warning',
  options: SELECTION,
  cloud(config, context) {
    const known = new Map<Deployment['invocation'], Map<Deployment['platform'], Failures>>();
    const failing = selectedDeployments(config, context).flatMap((deployment) => {
      const byPlatform = remember(known, deployment.invocation, () => new Map<Deployment['platform'], Failures>());
      return remember(byPlatform, deployment.platform, () => failuresOf(deployment)).map((failure) => ({
        deployment,
        failure,
      }));
    });
    // A closed host is one cause for all VMs that do not ask for a version of their own.
    const groups = groupBy(failing, (each) =>
      each.failure.id === CLOSED_HOST ? (each.deployment.scriptArgs ?? CLOSED_HOST) : each,
    );
    for (const group of groups.values()) {
      const [{ deployment, failure }] = group;
      const machines = group.flatMap((each) => each.deployment.machines);
      const { scriptArgs, image, invocation } = deployment;
      const isAskedFor =
        invocation.request.kind === 'words' && /^(?:stable|onedir)$/.test(invocation.request.words.at(-2) ?? '');
      // `salt-cloud -u` replaces a bundled script with one that this tree need not show.
      const isLikely = failure.id === CLOSED_HOST ? isAskedFor : failure.isCertain;
      context.report({
        span:
          (scriptArgs ?? (failure.id === CLOSED_HOST ? undefined : image))?.span ??
          placeOfMachine(deployment.machines[0]),
        severity: isLikely ? 'warning' : 'info',
        variety: failure.id,
        message: `${scriptName(deployment, context)} ${failure.result}; this ${failure.isCertain ? 'affects' : 'may affect'} ${machineNames(machines)}`,
        help: failure.wayOut,
        link: failure.source,
        affects: placesOf(machines),
      });
    }
  },
});

function failuresOf({ invocation, platform }: Deployment): Failures {
  const { script, request, file } = invocation;
  if (request.kind !== 'words') return [];
  // A script in the tree has its closed host reported on its own line.
  const failures = failuresAfterDispatch(script, request.words, platform).filter(
    ({ id }) => !file || id !== CLOSED_HOST,
  );
  return failures.length === 0 ||
    invocation.rejection() ||
    (platform && invocation.on(platform)?.outcome !== 'dispatches')
    ? []
    : failures;
}
