import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { ReleaseSource } from './find-releases.ts';
import { InputError } from './input-error.ts';

export type RecordedRelease = Omit<ReleaseSource, 'repository'>;

/** The releases that an earlier run wrote to `folder`, ascending. */
export function recordedReleases(folder: string): RecordedRelease[] {
  const path = join(folder, 'releases.json');
  if (!existsSync(path)) return [];
  try {
    return (JSON.parse(readFileSync(path, 'utf8')) as { sources: RecordedRelease[] }).sources;
  } catch (error) {
    throw new InputError(`cannot read ${path}: ${(error as Error).message}`);
  }
}

/** A shallow clone, or a fork without some tags, would otherwise make real releases unknown to users. */
export function refuseLosses(recorded: readonly RecordedRelease[], found: readonly RecordedRelease[]): void {
  const lost = recorded.filter(({ version, standIn }) => {
    const now = found.find((release) => release.version === version);
    return !now || (now.standIn === 'previous-release' && standIn !== 'previous-release');
  });
  if (lost.length === 0) return;
  throw new InputError(
    `the data has releases that these clones lack: ${lost.map(({ version }) => version).join(', ')}. ` +
      'Run "git fetch --tags" or name another clone; to drop them, delete the generated releases.json first',
  );
}
