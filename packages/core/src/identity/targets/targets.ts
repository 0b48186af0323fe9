import { remember } from '../../collections.ts';
import type { Target } from '../../knowledge/target.ts';
import { rendererDialect, type Dialect } from '../../syntax/yaml/dialect.ts';
import { valueOf, type Entry, type Mapping } from '../../syntax/yaml/value.ts';
import { quoteSome } from '../../wording/phrases.ts';
import { relative } from '../../workspace/paths.ts';
import type { Project } from '../../workspace/project.ts';
import { daemonSetups, readDaemonConfig } from '../config-files.ts';
import { findTopFiles } from './discovery.ts';
import type { Grant } from './grant.ts';
import { difference, GrantTable, holdingOf, itemKey, type Holding, type Impact } from './grant-table.ts';
import { grantsOfMaster, type Master } from './master-lists.ts';
import { Matchers } from './matchers.ts';
import { Nodegroups } from './nodegroups.ts';
import { entriesOf, grantsOfTop, renderTop, withId, type TopFile } from './top-file.ts';
import { targetingOf } from './traits.ts';

export interface Tree {
  readonly project: Project;
  readonly files: readonly string[];
  readonly named: ReadonlySet<string>;
}

/** A key is a file named after the ID, so no longer ID can be in use. */
export const MAX_ID_LENGTH = 255;
/** A top file that asks for the ID is rendered for each one, until this much text has been. */
const MAX_RENDERED_CHARACTERS = 4_000_000;

/** The top files and master configurations of some trees, as one release matches them. */
export class Targets {
  readonly filesRead = new Set<string>();
  readonly table: GrantTable;
  private readonly dialect: Dialect;
  private readonly matchers: Readonly<Record<'state' | 'pillar', Matchers>>;
  /** The top files of an owner of which some file asks for the minion's ID. */
  private readonly personalTops: readonly TopFile[];
  private readonly personalHoldings = new Map<string, Map<string, Holding> | undefined>();
  private readonly cwd: string;
  private renderedCharacters = 0;

  constructor(
    trees: readonly Tree[],
    target: Target,
    private readonly notify: (notice: string) => void,
  ) {
    this.cwd = trees[0]?.project.cwd ?? '/';
    this.dialect = rendererDialect(target.version);
    const targeting = targetingOf(target.version);
    const masters = trees.flatMap((tree) => this.readMasters(tree, target));
    const nodegroups = new Nodegroups(nodegroupsOf(masters), targeting);
    this.matchers = {
      state: new Matchers(targeting, nodegroups, true),
      pillar: new Matchers(targeting, nodegroups, false),
    };
    const tops = trees.flatMap(({ project, files }) => findTopFiles(project, files, masters, this.dialect));
    for (const { file } of tops) this.filesRead.add(file.source.path);
    const personalOwners = new Set(tops.filter(({ file }) => withId(file, '')).map(({ owner }) => owner));
    this.personalTops = tops.filter(({ owner }) => personalOwners.has(owner));
    this.table = new GrantTable([
      ...tops.filter(({ owner }) => !personalOwners.has(owner)).flatMap((top) => this.grantsOf(top)),
      ...masters.flatMap((master) => grantsOfMaster(master, this.matchers.pillar)),
    ]);
  }

  impact(from: string, to: string, onWindows: boolean): Impact {
    const classOf = (id: string): ReturnType<GrantTable['classOf']> =>
      this.table.classOf(id.slice(0, MAX_ID_LENGTH), onWindows);
    const shared = this.table.impact(classOf(from), classOf(to));
    if (this.personalTops.length === 0) return shared;
    const [before, after] = [this.personal(from, onWindows), this.personal(to, onWindows)];
    if (!before || !after) return shared;
    const own = difference(
      Array.from(new Set([...before.keys(), ...after.keys()]), (key) => [before.get(key), after.get(key)]),
    );
    return { lost: [...shared.lost, ...own.lost], gained: [...shared.gained, ...own.gained] };
  }

  /** Whether an ID is certain to get what a top file that asks for the ID grants. */
  getsPersonally(id: string, grant: Grant): boolean {
    return this.personal(id, false)?.get(itemKey(grant))?.verdict === true;
  }

  /** Says which targets were taken as unknown. Call it last, since rendering for an ID may add some. */
  notifyOfGaps(): void {
    const unfollowed = Object.values(this.matchers).flatMap((matchers) => [...matchers.unfollowed]);
    if (unfollowed.length === 0) return;
    const hint = unfollowed.some((target) => target.startsWith('N@'))
      ? "; for nodegroups, add the master's configuration to the paths"
      : '';
    this.notify(`cannot tell which IDs these targets match: ${quoteSome(unfollowed)}${hint}`);
  }

  private personal(id: string, onWindows: boolean): Map<string, Holding> | undefined {
    return remember(this.personalHoldings, `${String(onWindows)} ${id}`, () => {
      if (this.renderedCharacters > MAX_RENDERED_CHARACTERS) {
        const paths = this.personalTops.map(({ owner }) => relative(this.cwd, owner));
        this.notify(
          `too many IDs change to render ${quoteSome(paths)} for each; check the fleet in parts to see every host's targets`,
        );
        return undefined;
      }
      const table = new GrantTable(
        this.personalTops.flatMap((top) => this.grantsOf({ ...top, file: withId(top.file, id) ?? top.file })),
      );
      for (const { file } of this.personalTops) this.renderedCharacters += file.source.text.length + 200;
      const idClass = table.classOf(id.slice(0, MAX_ID_LENGTH), onWindows);
      const holdings = Array.from(table.items, ([key, item]) => [key, holdingOf(item, idClass)] as const);
      return new Map(holdings.filter(([, { verdict }]) => verdict !== false));
    });
  }

  private grantsOf(top: TopFile): Grant[] {
    const renderings = renderTop(top.file, this.dialect);
    if (typeof renderings !== 'string') return grantsOfTop(top, renderings, this.matchers[top.kind]);
    this.notify(`the targets of ${relative(this.cwd, top.file.source.path)} were not checked: ${renderings}`);
    return [];
  }

  private readMasters({ project, files, named }: Tree, target: Target): Master[] {
    return daemonSetups('master', project, files, named).map((setup) => {
      const { settings, reader } = readDaemonConfig(setup, project, target);
      for (const { source, loaded } of reader.documents) {
        this.filesRead.add(source.path);
        if (!loaded) {
          this.notify(`the targets of ${relative(this.cwd, source.path)} were not checked: it does not load`);
        }
      }
      const open: Master['open'] = (path) => {
        const located = reader.locate(path);
        return located !== undefined && project.workspace.kind(located) === 'file'
          ? project.workspace.open(located)
          : undefined;
      };
      return { home: setup.home, settings, open };
    });
  }
}

/** A tree seldom holds all of a master's configuration, so a nodegroup that is not in sight may still exist. */
function nodegroupsOf(masters: readonly Master[]): Pick<Mapping, 'entries' | 'open'> {
  const entries = masters.flatMap(({ settings }) => entriesOf(valueOf(settings, 'nodegroups')));
  return { entries: new Map(entries.map((entry): [string, Entry] => [entry.name, entry])), open: true };
}
