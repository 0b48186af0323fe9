import { fingerprintsOf, isHostFinding, type Finding } from '@salt-lint/core';
import { sha256 } from '../sha256.ts';

/** A different hash for each finding, which stays the same when lines move or a message is reworded. */
export function fingerprints(findings: readonly Finding[], root: string): Map<Finding, string> {
  const inFiles = findings.filter((finding) => !isHostFinding(finding));
  const texts = fingerprintsOf(inFiles, root);
  const textByFinding = new Map(inFiles.map((finding, index) => [finding, texts[index] ?? '']));
  // An inventory is collected afresh each time, so a host is known by its name and not by its line.
  const repeats = new Map<string, number>();
  for (const finding of findings.filter(isHostFinding)) {
    const key = JSON.stringify([finding.rule, finding.variety, finding.hosts.map(({ name }) => name).sort()]);
    const repeat = repeats.get(key) ?? 0;
    repeats.set(key, repeat + 1);
    textByFinding.set(finding, `${key}${repeat}`);
  }
  return new Map(Array.from(textByFinding, ([finding, text]) => [finding, sha256(text)]));
}
