import { defineRule, driverNames, named } from '@salt-lint/core';
import { placesOf } from '../wording.ts';
import { profilesByCause } from './dropped-profiles.ts';

export default defineRule({
  id: 'cloud/provider-out-of-sight',
  summary: 'The tree has no providers, so profiles are only partly checked',
  severity: 'info',
  marksBlindSpot: true,
  cloud(config, { report }) {
    const unseen = profilesByCause(config).flatMap(({ problem, profiles }) =>
      problem.kind === 'unknown-provider' && problem.lookup.absence === 'none-in-sight' ? { ...problem, profiles } : [],
    );
    if (!unseen[0]) return;
    report({
      span: unseen[0].entry.value.span,
      affects: placesOf(unseen.flatMap(({ profiles }) => profiles)),
      message: `This tree does not hold ${named(
        'provider',
        unseen.map(({ alias }) => alias),
      )}, so what depends on the driver was not checked`,
      help: 'keep the provider in the tree, with sdb:// references in place of its credentials',
    });
  },
  cloudUpgrade({ before, after }, { report, salt }) {
    const kept = driverNames(after.target.version);
    const gone = driverNames(before.target.version).filter((name) => !kept.includes(name));
    const unjudged = after.profiles().all.filter(({ provider, dropped }) => !dropped && !provider?.driver);
    if (gone.length === 0 || !unjudged[0]) return;
    const keepsFew = kept.length < gone.length;
    report({
      span: unjudged[0].nameSpan,
      severity: keepsFew ? 'warning' : 'info',
      affects: placesOf(unjudged),
      message: `${salt} ${keepsFew ? `keeps only ${named('driver', kept)}` : `drops ${named('driver', gone)}`}, and the driver of ${named(
        'profile',
        unjudged.map(({ name }) => name),
      )} is not in sight`,
      help: 'run this where the providers are, to learn whether they still load',
    });
  },
});
