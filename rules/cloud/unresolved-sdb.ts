import {
  defineRule,
  forEachLeaf,
  inRange,
  isSdbReference,
  nearestName,
  pathName,
  quote,
  sdbDriverReleases,
  stringOf,
  type CloudConfig,
  type RuleContext,
  type Value,
} from '@salt-lint/core';
import { blockName, didYouMean } from '../wording.ts';

export default defineRule({
  id: 'cloud/unresolved-sdb',
  summary: 'An sdb:// reference stays as it is, instead of becoming its value',
  severity: 'error',
  cloud(config, context) {
    if (!config.files.reader.documents.some(({ source }) => source.text.includes('sdb://'))) return;
    checkProfiles(config, context);
    if (config.behaviour.resolvesSdbOnlyOnce) checkInheritance(config, context);
  },
});

function checkProfiles(config: CloudConfig, { report, salt, target }: RuleContext): void {
  for (const block of config.blocks()) {
    forEachLeaf(block.settings, (leaf, path) => {
      if (!isSdbReference(leaf)) return;
      const { span } = leaf;
      const stays = `${pathName(path)} in ${blockName(block)} keeps the literal text of its reference`;
      if (block.level === 'host') {
        report({ span, message: `Salt does not look up sdb:// in a map, so ${stays}`, help: 'move it to the profile' });
        return;
      }
      if (!config.behaviour.resolvesSdb) {
        report({ span, message: `${salt} does not know SDB, so ${stays}`, help: 'use 2014.7.0 or later' });
        return;
      }
      const [name = ''] = leaf.text.slice('sdb://'.length).split('/');
      const { drivers, complete } = config.sdbProfiles();
      const driver = drivers.get(name)?.value;
      const meant = driver ? undefined : nearestName(name, drivers.keys());
      const releases = sdbDriverReleases(stringOf(driver) ?? '');
      if (!driver && (complete || meant !== undefined)) {
        const help =
          didYouMean(meant) ?? 'define it, with a driver, in the cloud file or in the settings of the master';
        report({
          span,
          severity: complete ? 'error' : 'warning',
          message: `SDB profile ${quote(name)} is not defined, so ${stays}`,
          help,
        });
      } else if (driver && releases !== undefined && !inRange(target.version, releases)) {
        report({
          span: driver.span,
          severity: 'warning',
          affects: [span],
          message: `${salt} has no ${stringOf(driver) ?? ''} SDB driver, so sdb://${name} references fail unless an extension brings it`,
          help: 'install the extension for it, or use the env or yaml driver',
        });
      }
    });
  }
}

function checkInheritance(config: CloudConfig, { report, salt }: RuleContext): void {
  for (const child of [...config.providers().all, ...config.profiles().all]) {
    const span = child.own.entries.get('extends')?.key.span;
    if (!child.parent || !span) continue;
    const own = new Set<Value>();
    const inherited: string[] = [];
    forEachLeaf(child.own, (leaf) => own.add(leaf));
    // A provider shares its parent's nested mappings, so only its top level has references of its own to resolve.
    forEachLeaf(
      child.settings,
      (leaf, path) =>
        isSdbReference(leaf) &&
        !own.has(leaf) &&
        (!('leaks' in child) || path.length === 1) &&
        inherited.push(pathName(path)),
    );
    if (inherited.length === 0) continue;
    report({
      span,
      message: `${salt} resolves each sdb:// reference only once, so ${quote(child.name)} inherits the literal text for ${inherited.join(', ')}`,
      help: 'repeat the reference here',
    });
  }
}
