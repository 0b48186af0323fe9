import { groupBy, lazy, remember } from '../collections.ts';
import { nearestName } from '../wording/suggest.ts';
import { ancestors } from '../workspace/paths.ts';
import type { Definition } from './definitions.ts';

/** The providers, or the profiles, of one setup. */
export interface Neighbour<Item> {
  /** Of its setup. */
  readonly id: string;
  /** It is a complete /etc/salt of its own, rather than a piece that may be installed into ours. */
  readonly standsAlone: boolean;
  /** Each name once. */
  readonly names: readonly Pick<Definition, 'name' | 'nameSpan'>[];
  readonly open: boolean;
  definitionsOf(name: string): readonly Item[];
}

/** The setup that is asking. */
export interface Place {
  readonly id: string;
  readonly directory: string;
}

/** Each suggestion costs a pass over all names, and a tree may have thousands of broken references. */
export const MAX_SUGGESTIONS = 100;

/** What a project's setups define, arranged so that a lookup does not visit each of them. */
export class Neighbourhood<Item> {
  private readonly byName: ReadonlyMap<string, readonly { neighbour: Neighbour<Item>; path: string }[]>;
  private readonly open: readonly Neighbour<Item>[];
  private readonly inhabited: readonly Neighbour<Item>[];
  private readonly foldersByName = new Map<string, ReadonlyMap<string, readonly Neighbour<Item>[]>>();
  private readonly suggestions = new Map<string, string | undefined>();

  constructor(private readonly neighbours: readonly Neighbour<Item>[]) {
    const definitions = neighbours.flatMap((neighbour) =>
      neighbour.names.map(({ name, nameSpan }) => ({ name, neighbour, path: nameSpan.file.path })),
    );
    this.byName = groupBy(definitions, ({ name }) => name);
    this.open = neighbours.filter(({ open }) => open);
    this.inhabited = neighbours.filter(({ names }) => names.length > 0);
  }

  /** Without the setups that stand alone, which are all that a complete setup cannot borrow from. */
  readonly pieces = lazy(
    (): Neighbourhood<Item> => new Neighbourhood(this.neighbours.filter(({ standsAlone }) => !standsAlone)),
  );

  /** The definitions that share most folders with `place`: none if two setups are as near, undefined if none has any. */
  nearest(name: string, place: Place): readonly Item[] | undefined {
    if (!this.byName.has(name)) return undefined;
    const byFolder = remember(this.foldersByName, name, () => this.foldersOf(name));
    for (const folder of foldersAbove(place.directory)) {
      // One of them may be the asker, and two others make a tie.
      const [nearest, rival] = (byFolder.get(folder) ?? []).slice(0, 3).filter(({ id }) => id !== place.id);
      if (nearest) return rival ? [] : nearest.definitionsOf(name);
    }
    return undefined;
  }

  mayHideNames(place: Place): boolean {
    return this.open.some(({ id }) => id !== place.id);
  }

  hasNames(place: Place): boolean {
    return this.inhabited.some(({ id }) => id !== place.id);
  }

  suggest(name: string): string | undefined {
    if (this.suggestions.size >= MAX_SUGGESTIONS) return this.suggestions.get(name);
    return remember(this.suggestions, name, () =>
      nearestName(
        name,
        [...this.byName.keys()].filter((other) => other !== name),
      ),
    );
  }

  /** For each folder, the setups that define the name somewhere below it. */
  private foldersOf(name: string): Map<string, Neighbour<Item>[]> {
    const byFolder = new Map<string, Neighbour<Item>[]>();
    for (const { neighbour, path } of this.byName.get(name) ?? []) {
      for (const folder of foldersAbove(path)) remember(byFolder, folder, () => []).push(neighbour);
    }
    return byFolder;
  }
}

/** Ends with a folder above all roots, since Windows has several. */
function foldersAbove(path: string): string[] {
  return [...ancestors(path), ''];
}
