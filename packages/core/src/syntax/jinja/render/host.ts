import { lineOfCodeName } from '../../../knowledge/code-names.ts';
import { lineOf } from '../../../knowledge/releases.ts';
import { compareVersions } from '../../../knowledge/version.ts';
import { list, type CallArguments, type Value } from '../python/values.ts';
import type { Run } from './run.ts';

const READS_GRAIN = /^(?:grains|salt\.grains|salt\.config)\.get$/;
const PLAIN_VERSION = /^\d+(?:\.\d+)*$/;
const CODE_NAME_TESTS = new Map([
  ['salt.salt_version.less_than', -1],
  ['salt.salt_version.equal', 0],
  ['salt.salt_version.greater_than', 1],
]);

/** The grains that follow from the release alone, by a path such as `grains.saltversion`. */
export function hostValue(run: Run, path: string): Value | undefined {
  const { release } = run.template.environment;
  if (!release) return undefined;
  const { version, python } = release;
  if (path === 'grains.saltversion') return version;
  if (path === 'grains.saltversioninfo') {
    const parts = version.split('.').map(BigInt);
    // Releases named after a date always have four parts.
    return list(compareVersions(version, '3000') < 0 ? [...parts, 0n].slice(0, 4) : parts);
  }
  if (path !== 'grains.pythonversion' || python === undefined) return undefined;
  const rest = ['minor', 'micro', 'level', 'serial'].map((part) => run.unknowns.derive(`python ${part}`));
  return list([BigInt(python), ...rest]);
}

/** The result of a call that only asks about the release. */
export function hostCall(run: Run, path: string, { positional: [first, second] }: CallArguments): Value | undefined {
  const { release } = run.template.environment;
  if (!release) return undefined;
  if (path === 'salt.test.version') return release.version;
  if (typeof first !== 'string') return undefined;
  if (READS_GRAIN.test(path)) return hostValue(run, `grains.${first}`);
  if (path === 'salt.pkg.version_cmp' && typeof second === 'string') {
    const order = [first, second].every((each) => PLAIN_VERSION.test(each))
      ? compareVersions(first, second)
      : undefined;
    // Package managers disagree on whether 3006 and 3006.0 are the same.
    return order === undefined || (order === 0 && first !== second) ? undefined : BigInt(Math.sign(order));
  }
  const wanted = CODE_NAME_TESTS.get(path);
  const line = wanted === undefined ? undefined : lineOfCodeName(first);
  return line === undefined ? undefined : Math.sign(compareVersions(lineOf(release.version), line)) === wanted;
}
