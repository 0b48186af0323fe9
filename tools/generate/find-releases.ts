import { compareVersions, type Version } from '../../packages/core/src/knowledge/version.ts';
import type { Curated } from './curated.ts';
import { InputError } from './input-error.ts';
import type { Repository } from './repository.ts';

export interface ReleaseSource {
  readonly version: Version;
  readonly repository: Repository;
  readonly commit: string;
  /** Set when `commit` is not marked as this release: it is a curated commit, or that of the release before. */
  readonly standIn?: 'curated-commit' | 'previous-release';
}

/** Salt's three numbering schemes. Shorter tags mark branch points, except for 3000 to 3005. */
const releaseNumber = /^(?:(?:0|20\d\d)\.\d+\.\d+|300[0-5]|300[0-5]\.[1-9]\d*|(?!300[0-5])3\d{3}\.\d+)$/;
const releaseSubject = 'Release ';

/** Every release, ascending. A tag is preferred to a commit's subject, and an earlier repository to a later one. */
export function findReleases(repositories: readonly Repository[], curated: Curated): ReleaseSource[] {
  const found = new Map<Version, ReleaseSource>();
  function offer(repository: Repository, label: string, commit: string): void {
    const version = label.slice(1);
    if (label.startsWith('v') && isRelease(version, curated) && !found.has(version)) {
      found.set(version, { version, repository, commit });
    }
  }

  for (const repository of repositories) {
    for (const [tag, commit] of repository.tags()) offer(repository, tag, commit);
  }
  for (const repository of repositories) {
    for (const [subject, commit] of repository.commitsTitled(releaseSubject)) {
      offer(repository, subject.slice(releaseSubject.length), commit);
    }
  }
  if (found.size === 0) {
    throw new InputError('found no Salt release: expected tags such as v3006.0 (run "git fetch --tags" in the clone)');
  }

  const releases = [...found.values()];
  for (const { version, commit } of ascending(curated.standIns.filter(({ version }) => !found.has(version)))) {
    const repository = commit && repositories.find((candidate) => candidate.hasCommit(commit));
    const previous = ascending(releases).findLast((release) => compareVersions(release.version, version) < 0);
    if (repository) releases.push({ version, repository, commit, standIn: 'curated-commit' });
    else if (previous) releases.push({ ...previous, version, standIn: 'previous-release' });
  }
  return ascending(releases);
}

function isRelease(version: Version, { irregularTags, oldest }: Curated): boolean {
  const irregular = irregularTags.find((tag) => tag.version === version);
  return irregular?.released ?? (releaseNumber.test(version) && compareVersions(version, oldest) >= 0);
}

function ascending<T extends { readonly version: Version }>(items: readonly T[]): T[] {
  return items.toSorted((left, right) => compareVersions(left.version, right.version));
}
