import { asksForAnything, defineRule, deploymentsOf, lacksFunction, refusalText, supportOf } from '@salt-lint/core';
import { machineNames, placesOf } from '../wording.ts';
import { lineNote, newestBundled, scriptName, triedNote, USE_OWN_SCRIPT } from './wording.ts';

export default defineRule({
  id: 'bootstrap/refused-platform',
  summary: 'The bootstrap script refuses the system that an image names',
  // An image's name is all that tells its system.
  severity: 'warning',
  cloud(config, context) {
    if (!asksForAnything(config)) return;
    for (const deployment of deploymentsOf(config, context.configuration.platforms)) {
      const { machines, image, platform, invocation } = deployment;
      const verdict = platform && invocation.on(platform);
      if (!image || !platform || verdict?.outcome !== 'refused' || invocation.rejection()) continue;
      const { request } = invocation;
      const newest = request.kind === 'words' ? newestBundled()?.decide(request.words, platform) : undefined;
      const isSupported = supportOf(platform, context.target.version) === 'supported';
      const wayOut =
        newest?.outcome === 'dispatches'
          ? USE_OWN_SCRIPT
          : lacksFunction(verdict)
            ? 'use another install type or image, or a script that has these functions'
            : 'use another image, or keep a script that accepts this one in cloud.deploy.d';
      context.report({
        span: image.span,
        variety: platform.name,
        message: `${scriptName(deployment, context)} stops on ${platform.name}${isSupported ? ', which Salt supports' : ''}, so no minion is installed on ${machineNames(machines)}: it ${refusalText(verdict)}${lineNote(verdict)}`,
        help: [wayOut, triedNote(verdict)].filter(Boolean).join('; '),
        affects: placesOf(machines),
      });
    }
  },
});
