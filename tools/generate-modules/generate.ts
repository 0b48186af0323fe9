import { formatJson } from '../generate/format-json.ts';
import { Repository } from '../generate/repository.ts';
import { refuseUnreadOptions, takeSnapshots, type ReleaseCommit } from './snapshot.ts';
import { fixTables, importTables, moduleTables, optionTables } from './tables.ts';

/** The text of each data file, by file name. `releases` is ascending. */
export function generate(repositoryPaths: readonly string[], releases: readonly ReleaseCommit[]): Map<string, string> {
  const repositories = repositoryPaths.map((path) => new Repository(path));
  const snapshots = takeSnapshots(repositories, releases);
  refuseUnreadOptions(snapshots);
  const $generated = { by: 'tools/generate-modules/main.ts', commit: releases.at(-1)?.commit };
  const tables = {
    'modules.json': moduleTables(snapshots),
    'imports.json': importTables(snapshots),
    'daemon-options.json': optionTables(snapshots),
    'fixed-issues.json': fixTables(snapshots),
  };
  return new Map(Object.entries(tables).map(([file, table]) => [file, `${formatJson({ $generated, ...table })}\n`]));
}
