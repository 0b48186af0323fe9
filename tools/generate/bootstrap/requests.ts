import { ANY_VERSION, NO_VERSION, shapeOf } from '../../../packages/core/src/bootstrap/facts.ts';
import { groupBy } from '../../../packages/core/src/collections.ts';
import { lineOf } from '../../../packages/core/src/knowledge/releases.ts';
import { sortedNames } from '../ranges.ts';
import type { Probe } from './probe.ts';

export interface LearntGroup {
  readonly type: string;
  readonly versions: readonly string[];
  /** One request that stands for all of the group. Undefined where requests of one shape fare differently. */
  readonly example?: readonly string[];
}

const WORDS = ['latest', 'nightly'];
const PATCHES = ['1', '0', '25'];
const ARBITRARY = ['topic', 'feature/x', '0a1b2c3', 'v3006.5'];

/** For each line of Salt: the series, and a full version with and without `v`. */
export function versionShapes(releases: readonly string[]): string[] {
  const lines = sortedNames(releases.map(lineOf)).filter((line) => !line.startsWith('0.'));
  return [...WORDS, ...lines.flatMap((line) => [line, shapeOf(`${line}.1`), `v${line}`, shapeOf(`v${line}.1`)])];
}

/** The install types and versions that a script accepts, in groups that fare alike. */
export function learnRequests(probe: Probe, text: string, shapes: readonly string[]): LearntGroup[] {
  const accepts = (...args: string[]): boolean => probe.reading(args) === 'accepted';
  const mentioned = text
    .split('\n')
    .filter((line) => /ITYPE|^install_/.test(line))
    .flatMap((line) => line.match(/(?<=["(|])[a-z][a-z_-]*(?=["|)])|(?<=_)[a-z]+(?=\(\))/g) ?? []);
  const types = sortedNames(mentioned).filter((type) => accepts(type));
  const bare = accepts() ? [{ type: '', versions: [NO_VERSION], example: [] }] : [];
  return [...bare, ...types.flatMap((type) => groupsOf(type, probe, shapes))];
}

function groupsOf(type: string, probe: Probe, shapes: readonly string[]): LearntGroup[] {
  const takesAny =
    new Set(ARBITRARY.map((word) => probe.signature([type, word]))).size === 1 &&
    probe.reading([type, ARBITRARY[0] ?? '']) === 'accepted';
  const requests = [NO_VERSION, ...(takesAny ? [ANY_VERSION] : shapes)].flatMap((shape) => {
    const versions = shape.endsWith('.N') ? PATCHES.map((patch) => shape.replace(/N$/, patch)) : [shape];
    const examples = versions.map((version) => [
      type,
      ...(shape === NO_VERSION ? [] : takesAny ? ['topic'] : [version]),
    ]);
    const accepted = examples.filter((example) => probe.reading(example) === 'accepted');
    return accepted.length === 0
      ? []
      : { shape, example: accepted.length === examples.length ? accepted[0] : undefined };
  });
  const groups = groupBy(requests, ({ example }) => (example ? probe.signature(example) : ''));
  return Array.from(groups.values(), (group) => ({
    type,
    versions: group.map(({ shape }) => shape),
    example: group[0].example,
  }));
}
