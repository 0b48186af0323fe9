import { defineRule, groupBy, named, quote, quoteSome, type CloudConfig, type Profile } from '@salt-lint/core';
import { didYouMean, placesOf } from '../wording.ts';
import { profilesByCause } from './dropped-profiles.ts';

export default defineRule({
  id: 'cloud/unknown-provider',
  summary: 'A profile names a provider that is not defined',
  severity: 'error',
  cloud(config, { report }) {
    for (const { problem, profiles } of profilesByCause(config)) {
      const names = named(
        'profile',
        profiles.map(({ name }) => name),
      );
      const common = { span: problem.entry.value.span, affects: placesOf(profiles) };
      if (problem.kind === 'provider-lacks-driver') {
        const drivers = problem.candidates.map(({ name, driver }) => `${name}:${driver?.name ?? ''}`);
        const message = `Provider ${quote(problem.candidates[0]?.name ?? '')} does not have this driver, so Salt silently drops ${names}`;
        report({ ...common, message, help: `write ${quoteSome(drivers, 'or')}` });
      } else if (
        problem.kind === 'unknown-provider' &&
        (problem.lookup.absence === 'certain' || problem.lookup.absence === 'likely')
      ) {
        const certain = problem.lookup.absence === 'certain';
        report({
          ...common,
          severity: certain ? 'error' : 'warning',
          message: `Provider ${quote(problem.alias)} is not defined${certain ? ', so' : ' in this tree; unless the Salt host has it,'} Salt silently drops ${names}`,
          help: didYouMean(problem.lookup.suggestion) ?? wayOut(problem.alias, config),
        });
      }
    }
  },
});

function wayOut(alias: string, config: CloudConfig): string {
  const { all } = config.providers();
  const ofThatDriver = groupBy(all, ({ driver }) => driver?.name).get(alias);
  const names = (providers: readonly Pick<Profile, 'name'>[]): string =>
    quoteSome(
      providers.map(({ name }) => name),
      'or',
    );
  if (ofThatDriver) return `${alias} is the driver; name the provider by its alias, ${names(ofThatDriver)}`;
  return all.length > 0 ? `define it, or use ${names(all)}` : 'define it in cloud.providers.d';
}
