import type { Version } from '../../packages/core/src/knowledge/version.ts';
import { bracketedItems, moduleLevel, outline } from '../../packages/core/src/syntax/python/outline.ts';
import { InputError } from '../generate/input-error.ts';
import type { Repository } from '../generate/repository.ts';
import { readBlobs } from './blobs.ts';
import { fixedNumbers } from './changelog.ts';
import { readFacts, type FileFacts } from './extract.ts';

export interface ReleaseCommit {
  readonly version: Version;
  readonly commit: string;
}

/** Each option, with the Python that gives its default or type. */
export type OptionTables = Readonly<Record<'minion' | 'master' | 'typed', ReadonlyMap<string, string>>>;

export interface Snapshot {
  readonly version: Version;
  /** By dotted name, packages included. Code that Salt bundles from elsewhere is listed, but not read. */
  readonly modules: ReadonlyMap<string, FileFacts | undefined>;
  readonly options: OptionTables;
  /** The issues and pull requests that its changelog lists as fixed. */
  readonly fixed: readonly string[];
}

const CHANGELOG = 'CHANGELOG.md';
const CONFIG = 'salt/config/__init__.py';

/** Most files are the same from one release to the next, so each blob is read once. */
export function takeSnapshots(repositories: readonly Repository[], releases: readonly ReleaseCommit[]): Snapshot[] {
  const facts = new Map<string, FileFacts>();
  const options = new Map<string, OptionTables>();
  return releases.map(({ version, commit }) => {
    const repository = repositories.find((candidate) => candidate.hasCommit(commit));
    if (!repository) throw new InputError(`no repository holds ${commit}, the commit of ${version}`);
    const listing = repository.files(commit, ['salt', CHANGELOG]);
    const files = [...listing]
      .filter(([path]) => /^[\w/]+\.py$/.test(path))
      .map(([path, blob]) => ({ path, blob, key: `${path} ${blob}` }));
    const unread = files.filter(({ path, key }) => !facts.has(key) && !path.startsWith('salt/ext/'));
    const texts = readBlobs(
      repository,
      unread.map(({ blob }) => blob),
    );
    for (const { path, blob, key } of unread) {
      const text = texts.get(blob) ?? '';
      facts.set(key, readFacts(dottedName(path).split('.').at(-1) ?? '', text));
      if (path === CONFIG) options.set(blob, readOptions(text));
    }
    const tables = options.get(listing.get(CONFIG) ?? '');
    if (!tables) throw new InputError(`${version} has no ${CONFIG}`);
    // Python 3 imports a folder that has no `__init__.py`.
    const folders = files.map(({ path }) => [dottedName(path.replace(/\/\w+\.py$/, '')), undefined] as const);
    const modules = files.map(({ path, key }) => [dottedName(path), facts.get(key)] as const);
    const changelog = listing.get(CHANGELOG);
    const fixed = changelog === undefined ? [] : fixedNumbers(repository.blob(changelog));
    return { version, fixed, options: tables, modules: new Map([...folders, ...modules]) };
  });
}

/** If Salt moved a table or built it another way, all of its options would be reported as removed. */
export function refuseUnreadOptions(snapshots: readonly Snapshot[]): void {
  for (const [index, { version, options }] of snapshots.entries()) {
    for (const table of ['minion', 'master', 'typed'] as const) {
      if (options[table].size === 0 && snapshots[index - 1]?.options[table].size) {
        throw new InputError(
          `found no ${table} options in ${CONFIG} of ${version}: readOptions must learn its new form`,
        );
      }
    }
  }
}

function dottedName(path: string): string {
  return path.replace(/(?:\/__init__)?\.py$/, '').replaceAll('/', '.');
}

function readOptions(source: string): OptionTables {
  const top = moduleLevel(outline(source));
  const entriesOf = (table: string): Map<string, string> => {
    const text = top.find((statement) => statement.text.startsWith(`${table} =`))?.text ?? '';
    const items = bracketedItems(text.slice(text.indexOf('{'))).flatMap((item) => [
      ...item.matchAll(/^u?['"]([\w.]+)['"]: *(.*)/g),
    ]);
    return new Map(items.map(([, name = '', value = '']) => [name, value]));
  };
  return {
    minion: entriesOf('DEFAULT_MINION_OPTS'),
    master: entriesOf('DEFAULT_MASTER_OPTS'),
    typed: entriesOf('VALID_OPTS'),
  };
}
