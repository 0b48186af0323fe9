import {
  defineRule,
  groupBy,
  inRange,
  joinWords,
  missingProviderKeys,
  named,
  quote,
  type Provider,
} from '@salt-lint/core';
import { alongWith, placesOf } from '../wording.ts';
import { slipFor } from './slips.ts';

const OPENSTACK_REWRITE =
  'the driver was rewritten in 2018.3.0: rename compute_region to region_name, and move user, password, tenant and identity_url under auth, as username, password, project_name and auth_url';

export default defineRule({
  id: 'cloud/missing-provider-key',
  summary: 'A provider lacks a key that its driver requires',
  severity: 'error',
  cloud(config, { report, salt }) {
    const all = config.providers().all.filter(({ problems }) => problems.length === 0);
    const parents = new Set(all.map(({ parent }) => parent));
    // A parent that only its children complete is dropped too, but nobody misses it.
    const matters = (provider: Provider): boolean => !parents.has(provider) || config.profilesOf(provider).length > 0;
    const lacking = all.filter((provider) => missingProviderKeys(provider).length > 0 && matters(provider));
    for (const providers of groupBy(lacking, originOfLack).values()) {
      const provider = originOfLack(providers[0]);
      const missing = missingProviderKeys(provider);
      const profiles = providers.flatMap((each) => config.profilesOf(each));
      const slip = slipFor(missing, provider.settings, provider.driver);
      const empty = missing.map((key) => provider.settings.entries.get(key)).find(Boolean);
      report({
        span: (slip?.entry ?? empty)?.key.span ?? provider.nameSpan,
        variety: provider.name,
        affects: placesOf(profiles),
        message: `${salt} drops ${named(
          'provider',
          providers.map(({ name }) => name),
        )}${alongWith(profiles)}: the ${provider.driver?.name ?? ''} driver requires ${joinWords(missing)}`,
        help: slip ? `rename ${quote(slip.entry.name)} to ${quote(slip.meant)}` : wayOut(provider, missing),
      });
    }
  },
});

/** The provider itself, or its parent where that lacks just the same keys. */
function originOfLack(provider: Provider): Provider {
  const { parent } = provider;
  return parent && missingProviderKeys(parent).join() === missingProviderKeys(provider).join() ? parent : provider;
}

function wayOut({ driver, settings }: Provider, missing: readonly string[]): string {
  const isRewritten = driver?.name === 'openstack' && inRange(driver.factsVersion ?? '0', '>=2018.3.0');
  if (isRewritten && settings.entries.has('identity_url')) return OPENSTACK_REWRITE;
  const alternatives = driver?.facts?.providerKeys ?? [];
  if (alternatives.length > 1) {
    return `the provider needs one of these sets: ${alternatives.map((keys) => joinWords(keys)).join('; ')}`;
  }
  return `set ${missing.length === 1 ? 'it' : 'them'} in the provider itself; a value in a profile or in the global settings does not count`;
}
