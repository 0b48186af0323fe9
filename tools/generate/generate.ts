import type { Version } from '../../packages/core/src/knowledge/version.ts';
import { bootstrapTable } from './bootstrap/table.ts';
import type { Curated } from './curated.ts';
import { findReleases } from './find-releases.ts';
import { formatJson } from './format-json.ts';
import { refuseLosses, type RecordedRelease } from './recorded-releases.ts';
import { Repository } from './repository.ts';
import { takeSnapshot } from './snapshot.ts';
import type { ExtractionCache } from './source-tree.ts';
import { buildTables } from './tables.ts';

/** The text of each data file, by file name. The same releases always give the same text. */
export function generate(
  repositoryPaths: readonly string[],
  curated: Curated,
  recorded: readonly RecordedRelease[] = [],
  onRelease?: (version: Version) => void,
): Map<string, string> {
  const repositories = repositoryPaths.map((path) => new Repository(path));
  const releases = findReleases(repositories, curated);
  refuseLosses(recorded, releases);
  const cache: ExtractionCache = new Map();
  const snapshots = releases.map((release) => {
    onRelease?.(release.version);
    return takeSnapshot(release, curated, cache);
  });

  const newest = releases.findLast((release) => !release.standIn);
  const $generated = { by: 'tools/generate/main.ts', release: newest?.version, commit: newest?.commit };
  return new Map(
    Object.entries({ ...buildTables(releases, snapshots), 'bootstrap.json': bootstrapTable(releases, onRelease) }).map(
      ([file, table]) => [file, `${formatJson({ $generated, ...table })}\n`],
    ),
  );
}
