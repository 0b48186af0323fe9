import { defineRule, named } from '@salt-lint/core';
import { placesOf } from '../wording.ts';
import { profilesByCause } from './dropped-profiles.ts';

export default defineRule({
  id: 'cloud/provider-out-of-sight',
  summary: 'The tree has no providers, so profiles are only partly checked',
  severity: 'info',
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
});
