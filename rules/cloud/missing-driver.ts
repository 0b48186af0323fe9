import {
  defineRule,
  describe,
  holdsAnchor,
  nearestName,
  quote,
  type CloudConfig,
  type Problem,
  type Provider,
} from '@salt-lint/core';
import { renameKey } from '../fixes.ts';
import { alongWith, FATAL, placesOf } from '../wording.ts';

export default defineRule({
  id: 'cloud/missing-driver',
  summary: 'A provider names no driver',
  severity: 'error',
  cloud(config, { report, salt }) {
    const parents = new Set(config.providers().all.map(({ parent }) => parent));
    for (const provider of config.providers().all) {
      for (const problem of provider.problems) {
        if (problem.kind === 'driver-not-a-name') {
          const message = `The driver of provider ${quote(provider.name)} is ${describe(problem.entry.value)}, so ${FATAL}`;
          report({ span: problem.entry.key.span, message, help: 'name one driver, such as saltify' });
        } else if (problem.kind === 'no-driver') {
          // A block kept for its anchor does no harm, and extending one with no driver is reported at the child.
          const servesOthers = !provider.inCloudFile && (holdsAnchor(provider) || parents.has(provider));
          if (!servesOthers || provider.driver || config.profilesOf(provider).length > 0) {
            report(noDriver(provider, config, salt));
          }
        }
      }
    }
  },
});

function noDriver(provider: Provider, config: CloudConfig, salt: string): Problem {
  const profiles = config.profilesOf(provider);
  const { entries } = provider.own;
  const [wanted, other] = config.behaviour.readsDriverKey ? ['driver', 'provider'] : ['provider', 'driver'];
  const outcome = provider.inCloudFile ? FATAL : `it is silently discarded${alongWith(profiles)}`;
  const affects = placesOf(profiles);
  if (provider.name === 'providers') {
    const help = 'only the cloud file has a providers key; here each provider starts at the margin';
    return {
      span: provider.nameSpan,
      affects,
      message: 'Salt takes "providers" for a provider with no driver, and discards all under it',
      help,
    };
  }
  const otherKey = entries.get(other);
  if (otherKey && provider.driver) {
    const message = `${salt} takes a provider's driver only from "${wanted}", and ${quote(provider.name)} says "${other}", so ${outcome}`;
    return {
      span: otherKey.key.span,
      fix: renameKey(otherKey, wanted),
      affects,
      message,
      help: `write "${wanted}: ${provider.driver.name}" here; profiles keep saying "provider"`,
    };
  }
  const slip = entries.get(nearestName(wanted, entries.keys()) ?? '');
  return {
    span: slip?.key.span ?? provider.nameSpan,
    affects,
    message: `Provider ${quote(provider.name)} has no ${wanted}, so ${outcome}`,
    help: slip
      ? `rename ${quote(slip.name)} to "${wanted}"`
      : otherKey
        ? 'if this is a profile, move it to cloud.profiles.d'
        : `add a line such as "${wanted}: saltify"`,
  };
}
