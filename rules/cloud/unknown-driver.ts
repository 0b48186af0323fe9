import { defineRule, driverHistory, driverNames, driverOfFile, named, nearestName, quote } from '@salt-lint/core';
import { alongWith, placesOf } from '../wording.ts';
import { providersByDriverEntry } from './driver-users.ts';

/** The extension that brings a driver under a new name. */
function extensionWith(driver: string): string | undefined {
  return driverNames()
    .map((name) => driverHistory(name)?.replacement)
    .find((each) => each?.driver === driver)?.extension;
}

export default defineRule({
  id: 'cloud/unknown-driver',
  summary: 'A provider names a driver that Salt never had',
  severity: 'warning',
  cloud(config, { report }) {
    for (const { entry, driver, providers, profiles } of providersByDriverEntry(config)) {
      if (driver.status !== 'unknown') continue;
      const { name } = driver;
      const extension = extensionWith(name);
      const meant = extension === undefined ? (driverOfFile(name) ?? nearestName(name, driverNames())) : undefined;
      const declare = `if ${extension ?? 'an extension'} brings it, list it under extra_drivers in .salt-lint`;
      report({
        span: entry.value.span,
        severity: meant === undefined ? 'warning' : 'error',
        affects: placesOf(profiles),
        message: `Salt has no driver named ${quote(name)}, so it drops ${named(
          'provider',
          providers.map((each) => each.name),
        )}${alongWith(profiles)}`,
        help: meant === undefined ? declare : `write ${quote(meant)} or, ${declare}`,
      });
    }
  },
});
