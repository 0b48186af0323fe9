import { defineRule, driverNames, driverOfFile, named, nearestName, quote } from '@salt-lint/core';
import { alongWith, placesOf } from '../wording.ts';
import { providersByDriverEntry } from './driver-users.ts';

/** Drivers that only an extension brings. */
const FROM_EXTENSIONS = ['azurerm'];

export default defineRule({
  id: 'cloud/unknown-driver',
  summary: 'A provider names a driver that Salt never had',
  severity: 'warning',
  cloud(config, { report }) {
    for (const { entry, driver, providers, profiles } of providersByDriverEntry(config)) {
      if (driver.status !== 'unknown') continue;
      const { name } = driver;
      const meant = FROM_EXTENSIONS.includes(name)
        ? undefined
        : (driverOfFile(name) ?? nearestName(name, driverNames()));
      const declare = 'if an extension brings it, list it under extra_drivers in .salt-lint';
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
