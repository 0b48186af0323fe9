import { groupBy, lazy, remember } from '../collections.ts';

import { UNKNOWN_TEXT } from '../syntax/jinja/index.ts';
import { nearestName } from '../wording/suggest.ts';
import { basename, dirname, join } from '../workspace/paths.ts';
import { matchesParts, matchesWildcard } from '../workspace/wildcard.ts';
import { declaresStates, hasCommonState, isPlainlyState } from './content.ts';
import { isComputed } from './declarations.ts';
import type { Include } from './includes.ts';
import type { Root } from './roots.ts';
import { slsAddress, type SlsAddress } from './sls-address.ts';
import { perSls, type Sls } from './sls.ts';
import { declaredKind, type StateTree } from './tree.ts';

/** Where an include leads. */
export interface Link {
  readonly from: Sls;
  readonly include: Include;
  /** For a computed name, all that it may turn out to be. */
  readonly files: readonly Sls[];
  /**
   * - `unknown`: the name is computed, or something in the project may be what it means.
   * - `foreign`: nothing like it is in the tree, as when a formula supplies it.
   * - `missing`: it names a part of the tree that is not there.
   */
  readonly outcome: 'found' | 'unknown' | 'foreign' | 'missing';
  readonly suggestion?: string;
}

/** States that Salt surely compiles together: a file with what it includes, or a top file's list for some minions. */
export type Run = Sls | string;

interface Address extends SlsAddress {
  readonly path?: string;
}

/** A file is read afresh when the tree's layout changes, so an address lasts as long as its include. */
const addresses = new WeakMap<Include, Address>();

const MAX_LIKELY_SLIPS = 3;
const OTHER_ROOTS = /(?:git|hg|svn)fs_remotes|-formula|\/formulas/g;

/** How the SLS files of a project include each other, on one release. */
export class IncludeGraph {
  private readonly byPath: ReadonlyMap<string, Sls>;
  private readonly links = new Map<Sls, Link[]>();
  private readonly companies = new Map<string, ReadonlySet<Sls>>();
  private readonly lacking = new Map<Root['side'], boolean>();
  private readonly runs = new Map<Sls, ReadonlySet<Run>>();

  constructor(
    readonly tree: StateTree,
    readonly files: readonly Sls[],
  ) {
    this.byPath = new Map(files.map((sls) => [sls.path, sls]));
  }

  fileAt(path: string): Sls | undefined {
    return this.byPath.get(path);
  }

  linksFrom(sls: Sls): readonly Link[] {
    return remember(this.links, sls, () => sls.includes.map((include) => this.follow(sls, include)));
  }

  linksTo(sls: Sls): readonly Link[] {
    return this.backLinks().get(sls) ?? [];
  }

  /** Whether Salt takes the file for states. Data, fragments and package definitions end in `.sls` too. */
  isStateFile(sls: Sls): boolean {
    if (!sls.holdsStates) return false;
    if (declaredKind(this.tree.project, sls.path) !== undefined) return true;
    if (looksLikeStates(sls) && !this.tree.isNamedAsFile(sls.path)) return true;
    return this.linksTo(sls).some(
      ({ from, include, outcome }) => outcome === 'found' && from.root === sls.root && !isGlob(include.name),
    );
  }

  /** False where there is a sign that other roots or formulas add files and modules to those in sight. */
  readonly isSelfContained = lazy((): boolean => {
    const { tree, files } = this;
    const has = (folder: string, name: string): boolean =>
      tree.project.workspace.kind(join(folder, name)) !== undefined;
    return (
      !has(tree.project.root, '.gitmodules') &&
      !tree.roots.lacksSome('state') &&
      !this.lacksManyFiles('state') &&
      !tree.mentions(OTHER_ROOTS) &&
      !files.some(
        (sls) => sls.root.side === 'state' && this.linksFrom(sls).some(({ outcome }) => outcome === 'foreign'),
      )
    );
  });

  /** A tree that lacks several files, and has nothing like them, is not all there is. */
  lacksManyFiles(side: Root['side']): boolean {
    return remember(this.lacking, side, () => {
      const links = this.files.filter(({ root }) => root.side === side).flatMap((sls) => this.linksFrom(sls));
      const unexplained = links.filter(
        ({ outcome, suggestion }) => ['missing', 'foreign'].includes(outcome) && suggestion === undefined,
      );
      return new Set(unexplained.map(({ include }) => include.name)).size > MAX_LIKELY_SLIPS;
    });
  }

  /** Every file that may be compiled along with this one, top files among them. */
  companyOf(sls: Sls): ReadonlySet<Sls> {
    const below = (files: Iterable<Sls>): Set<Sls> =>
      reach(files, (each) => this.linksFrom(each).flatMap(({ files }) => files));
    const above = [...reach([sls], (each) => this.linksTo(each).map(({ from }) => from))];
    // Most files come under the same few top files, and so have the same company.
    const tops = above.filter((each) => this.linksTo(each).length === 0);
    const shared = remember(
      this.companies,
      tops
        .map(({ path }) => path)
        .sort()
        .join('\n'),
      () => below(tops),
    );
    return above.every((each) => shared.has(each)) ? shared : below(above);
  }

  /** The runs that the file is part of whatever Jinja decides. */
  runsOf(sls: Sls): ReadonlySet<Run> {
    const sureLinksTo = (each: Sls): Link[] =>
      this.linksTo(each).filter(
        ({ from, include, outcome }) => outcome === 'found' && from.root === each.root && from.isCertain(include),
      );
    return remember(this.runs, sls, () => {
      const above = reach([sls], (each) => sureLinksTo(each).flatMap(({ from }) => (from.kind === 'top' ? [] : from)));
      const listed = [...above].flatMap(sureLinksTo).filter(({ from }) => from.kind === 'top');
      return new Set([...above, ...listed.flatMap(topRuns)]);
    });
  }

  private readonly backLinks = lazy(() => {
    const links = new Map<Sls, Link[]>();
    for (const link of this.files.flatMap((sls) => this.linksFrom(sls))) {
      for (const file of link.files) remember(links, file, () => []).push(link);
    }
    return links;
  });

  private readonly namesBySide = lazy(() =>
    groupBy(
      this.files.filter(({ kind }) => kind !== 'top').map((sls) => ({ sls, name: this.tree.names.slsName(sls.path) })),
      ({ sls }) => sls.root.side,
    ),
  );

  private follow(from: Sls, include: Include): Link {
    const address = remember(addresses, include, () => this.addressOf(from, include));
    const file = this.byPath.get(address.path ?? '');
    return file
      ? { from, include, files: [file], outcome: 'found' }
      : { from, include, ...this.search(from, include, address) };
  }

  private addressOf(from: Sls, { name: written }: Include): Address {
    const address = slsAddress(this.tree, from.path, written);
    const { name } = address;
    if (isComputed(name) || isGlob(name)) return address;
    const find = (wanted: string): string | undefined => this.tree.names.sls(from.path, wanted);
    // Pillar also looks for a relative name at its root.
    const isAlsoAbsolute = address.dots > 0 && (from.root.side === 'pillar' || from.kind === 'pillar');
    return { ...address, path: find(name) ?? (isAlsoAbsolute ? find(written.slice(address.dots)) : undefined) };
  }

  /** For a name that is not simply a file's. */
  private search(
    from: Sls,
    { saltenv }: Include,
    { dots, prefix, name }: Address,
  ): Pick<Link, 'files' | 'outcome' | 'suggestion'> {
    const { tree } = this;
    const known = this.namesBySide().get(from.root.side) ?? [];
    if (isComputed(name)) {
      const possible = known.filter((each) => matchesParts(each.name, name.split(UNKNOWN_TEXT)));
      return { files: possible.map(({ sls }) => sls), outcome: 'unknown' };
    }
    const found = isGlob(name) ? known.filter((each) => matchesWildcard(each.name, name)).map(({ sls }) => sls) : [];
    if (found.length > 0) return { files: found, outcome: 'found' };
    if ((saltenv ?? 'base') !== 'base' || this.mayLieElsewhere(from, name)) return { files: [], outcome: 'unknown' };

    const names = known.filter(({ sls }) => sls !== from).map((each) => each.name);
    const sibling = `${tree.names.slsName(`${dirname(from.path)}/init.sls`)}.${name}`;
    const nearest = names.includes(name.replace(/\.sls$/, '')) ? name.replace(/\.sls$/, '') : nearestName(name, names);
    const relative = nearest?.startsWith(prefix) ? '.'.repeat(dots) + nearest.slice(prefix.length) : nearest;
    const suggestion = dots === 0 && names.includes(sibling) ? `.${name}` : relative;
    const [head = ''] = name.split('.');
    const isOurs =
      dots > 0 ||
      suggestion !== undefined ||
      (name !== head && names.some((each) => `${each}.`.startsWith(`${head}.`)));
    return { files: [], outcome: isOurs ? 'missing' : 'foreign', suggestion };
  }

  /** The file may be built from a template, be excluded, or lie in a root that nothing marks as one. */
  private mayLieElsewhere(from: Sls, name: string): boolean {
    const stem = name.replaceAll('.', '/');
    const endings = [`/${stem}.sls`, `/${stem}/init.sls`];
    const { project } = this.tree;
    if (this.tree.resolveSls(from.file, name)) return true;
    return project.files().some((path) => {
      const built = path.replace(/(?<=\.sls)\.\w+$/, '');
      const ending = endings.find((each) => built.endsWith(each));
      if (ending === undefined || built !== path) return ending !== undefined;
      const root = path.slice(0, -ending.length);
      const isPackage = root === dirname(from.path) || project.workspace.kind(join(root, 'init.sls')) !== undefined;
      return !isPackage && this.tree.roots.of(path).side === from.root.side && basename(root) !== 'files';
    });
  }
}

const looksLikeStates = perSls(({ file: { source }, plan, data, declarations }): boolean => {
  if (data.length === 0) return !plan.loading && declaresStates(source);
  return declarations.some(isPlainlyState) || hasCommonState(source);
});

export function isGlob(name: string): boolean {
  return /[*?[]/.test(name);
}

/** Every minion matches `*`, so that list is part of each other one. */
function topRuns({ from, include: { saltenv, target = '' } }: Link): string[] {
  const peers = from.includes.filter((each) => each.saltenv === saltenv).map((each) => each.target ?? '');
  const targets = target === '*' ? [...new Set(peers)] : [target];
  return targets.filter((each) => !isComputed(each)).map((each) => `${from.path}\n${saltenv ?? ''}\n${each}`);
}

function reach<Node>(start: Iterable<Node>, next: (node: Node) => readonly Node[]): Set<Node> {
  const reached = new Set(start);
  for (const node of reached) for (const other of next(node)) reached.add(other);
  return reached;
}
