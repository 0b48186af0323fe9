import { defineRule, describe, holdsAnchor, nearestName, quote, type Entry, type Profile } from '@salt-lint/core';
import { FATAL } from '../wording.ts';

export default defineRule({
  id: 'cloud/missing-provider',
  summary: 'A profile names neither a provider nor a profile to extend',
  severity: 'error',
  cloud(config, { report }) {
    for (const profile of config.profiles().all) {
      const { name, problem } = profile;
      if (problem?.kind === 'provider-not-a-name' && profile.own.entries.get('provider') === problem.entry) {
        const message = `The provider of profile ${quote(name)} is ${describe(problem.entry.value)}, so ${FATAL}`;
        report({ span: problem.entry.key.span, message, help: 'name one provider by its alias' });
      } else if (problem?.kind === 'no-provider') {
        const { slip, help } = diagnose(profile);
        report({
          span: slip?.key.span ?? profile.nameSpan,
          message: `Profile ${quote(name)} has neither provider nor extends, so ${FATAL}`,
          help,
        });
      }
    }
  },
});

function diagnose(profile: Profile): { slip?: Entry; help: string } {
  const { entries } = profile.own;
  const driver = entries.get('driver');
  if (driver) {
    return {
      slip: driver,
      help: 'a profile says "provider", with the alias of a provider; "driver" belongs in the provider',
    };
  }
  for (const meant of ['provider', 'extends']) {
    const slip = entries.get(nearestName(meant, entries.keys()) ?? '');
    if (slip) return { slip, help: `rename ${quote(slip.name)} to "${meant}"` };
  }
  const isShared = profile.isBase || holdsAnchor(profile);
  return {
    help: isShared
      ? 'every top-level key is a profile, even one that only others build on; give it a provider too'
      : 'add "provider" with the alias of a provider',
  };
}
