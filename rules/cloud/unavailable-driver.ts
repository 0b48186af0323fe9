import {
  compareVersions,
  defineRule,
  driverHistory,
  driverNames,
  inRange,
  joinWords,
  named,
  parseRange,
  type DriverHistory,
} from '@salt-lint/core';
import { alongWith, placesOf } from '../wording.ts';
import { providersByDriverEntry } from './driver-users.ts';

const DECLARE = 'list it under extra_drivers in .salt-lint';

export default defineRule({
  id: 'cloud/unavailable-driver',
  summary: 'The release does not have the driver that a provider names',
  severity: 'error',
  cloud(config, { report, salt, target: { version } }) {
    for (const { entry, driver, providers, profiles } of providersByDriverEntry(config)) {
      if (driver.status !== 'unavailable') continue;
      const { history, name } = driver;
      const isGone = compareVersions(history.lastVersion, version) < 0;
      const shipped = driverNames(version);
      const what = isGone
        ? `no longer has the ${name} driver${shipped.length < 3 ? ` (it keeps only ${joinWords(shipped)})` : ''}`
        : `has no ${name} driver`;
      report({
        span: entry.value.span,
        affects: placesOf(profiles),
        message: `${salt} ${what}, so it drops ${named(
          'provider',
          providers.map((each) => each.name),
        )}${alongWith(profiles)}`,
        help: wayOut(history, version, isGone),
        topic: 'Cloud drivers that the release does not have',
        extension: isGone ? history.replacement?.extension : undefined,
        link: isGone ? history.source : undefined,
      });
    }
  },
});

function wayOut(history: DriverHistory, version: string, isGone: boolean): string {
  const { replacement, lastVersion, releases, canonical } = history;
  const stay = `keep salt-cloud on ${lastVersion} or earlier`;
  const successor = [
    replacement?.driver,
    ...driverNames(version).filter((name) => driverHistory(name)?.canonical === canonical),
  ].find((name) => name !== undefined && inRange(version, driverHistory(name)?.releases ?? '<0'));
  if (!isGone) {
    const next = parseRange(releases).find(
      ({ from }) => from !== undefined && compareVersions(from, version) > 0,
    )?.from;
    return `${successor === undefined ? '' : `name the driver "${successor}", or `}use ${next ?? lastVersion} or later`;
  }
  if (replacement?.extension !== undefined) {
    const rename = replacement.driver === undefined ? '' : `, name the driver "${replacement.driver}"`;
    return `install ${replacement.extension}${replacement.note === undefined ? '' : ` (${replacement.note})`}${rename} and ${DECLARE}; or ${stay}`;
  }
  if (successor !== undefined) return `move to the ${successor} driver, or ${stay}`;
  return `no extension is known to replace it: ${stay}, create the VMs by other means and use saltify, or keep a copy of the driver in _clouds`;
}
