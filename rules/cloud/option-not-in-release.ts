import {
  compareVersions,
  defineRule,
  inRange,
  missingProviderKeys,
  optionReleases,
  parseRange,
  remember,
  sharedOptions,
} from '@salt-lint/core';
import { blockName } from '../wording.ts';

/** These hand their settings on wholesale, so the names in their source are not all that they use. */
const OPEN_ENDED = ['openstack', 'nova', 'proxmox', 'lxc', 'pyrax'];
const STRUCTURAL = ['driver', 'provider', 'extends'];

export default defineRule({
  id: 'cloud/option-not-in-release',
  summary: 'An option is read by other releases, but not by this one',
  severity: 'warning',
  cloud(config, { report, salt, target: { version } }) {
    const shared = sharedOptions(version);
    const reasons = new Map<string, string | undefined>();
    const dropped = new Set(
      config.providers().all.flatMap((provider) => (missingProviderKeys(provider).length > 0 ? provider.own : [])),
    );
    for (const block of config.blocks()) {
      const { driver, settings } = block;
      if (driver?.status !== 'shipped' || OPEN_ENDED.includes(driver.name) || dropped.has(settings)) continue;
      for (const { name, key } of settings.entries.values()) {
        if (driver.facts.options.has(name) || shared.has(name)) continue;
        const reason = remember(reasons, `${driver.name} ${name}`, () => whyUnread(name, driver.name, version));
        if (reason !== undefined) {
          report({
            span: key.span,
            message: `${salt} silently ignores ${name} in ${blockName(block)}: ${reason}`,
            help: 'remove it, or use a release that reads it',
          });
        }
      }
    }
  },
});

function whyUnread(option: string, driver: string, version: string): string | undefined {
  const ranges = [optionReleases(option, driver), optionReleases(option)].filter((range) => range !== undefined);
  if (STRUCTURAL.includes(option) || ranges.length === 0 || ranges.some((range) => inRange(version, range))) {
    return undefined;
  }
  const intervals = ranges.flatMap(parseRange);
  const next = intervals
    .flatMap(({ from }) => (from !== undefined && compareVersions(from, version) > 0 ? from : []))
    .sort(compareVersions)[0];
  const last = intervals
    .flatMap(({ until }) => until ?? [])
    .sort(compareVersions)
    .at(-1);
  return next === undefined
    ? `the ${driver} driver stopped reading it in ${last ?? version}`
    : `it is read from ${next} on`;
}
