import { inRange, type Version } from '../../knowledge/version.ts';

/**
 * - `stock`: PyYAML's safe loader.
 * - `salt`: Salt's own, which refuses repeated keys, reads `0755` as decimal and leaves dates as text.
 * - `salt-2018.3`: the same, and it unquotes `u'text'`.
 */
export type Dialect = 'stock' | 'salt' | 'salt-2018.3';

/** How a release reads configuration files. */
export function configDialect(version: Version): Dialect {
  return inRange(version, '<2018.3.0') ? 'stock' : rendererDialect(version);
}

/** How a release reads what its `yaml` renderer is given. */
export function rendererDialect(version: Version): Dialect {
  return inRange(version, '>=2018.3.0 <2019.2.0') ? 'salt-2018.3' : 'salt';
}
