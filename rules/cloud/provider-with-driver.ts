import { defineRule, named, quote } from '@salt-lint/core';
import { replaceString } from '../fixes.ts';
import { placesOf } from '../wording.ts';
import { profilesByCause } from './dropped-profiles.ts';

export default defineRule({
  id: 'cloud/provider-with-driver',
  summary: 'A profile names its provider as alias:driver',
  severity: 'error',
  cloud(config, { report }) {
    for (const { problem, profiles } of profilesByCause(config)) {
      if (problem.kind !== 'provider-with-driver') continue;
      const hasSeveral = (config.providers().byName.get(problem.alias)?.length ?? 0) > 1;
      report({
        span: problem.entry.value.span,
        fix: hasSeveral ? undefined : replaceString(problem.entry.value, problem.alias),
        affects: placesOf(profiles),
        message: `Salt silently drops ${named(
          'profile',
          profiles.map(({ name }) => name),
        )}: alias:driver works only in a profile that has extends`,
        help: hasSeveral
          ? `give each driver of ${quote(problem.alias)} an alias of its own, and name that`
          : `write just ${quote(problem.alias)}`,
      });
    }
  },
});
