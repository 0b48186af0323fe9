import { lazy, remember } from '../../collections.ts';
import type { Range } from '../../source/range.ts';
import { UNKNOWN_TEXT } from '../../syntax/jinja/index.ts';
import type { FileKind } from '../../workspace/configuration.ts';
import { basename, dirname, relative } from '../../workspace/paths.ts';
import type { Project } from '../../workspace/project.ts';
import { nearestName } from '../../wording/suggest.ts';
import { isCompanion } from './companions.ts';
import { definitionKind, looksLikeMap, mayBeCloudFile, nameOf, topLevelNames } from './content.ts';
import { destinationOf, installsIn, type Install } from './installs.ts';
import { hasTemplateEnding, homeAbove, isHome, isSetAside, placeOf, type SkipReason } from './layout.ts';

/** A file that no `cloud`, `cloud.providers` or `cloud.profiles` in sight leads to. */
export interface LooseFile {
  readonly path: string;
  readonly kind: FileKind;
  /** The part of a state that holds it. */
  readonly range?: Range;
  readonly skipped?: SkipReason;
}

/** Files that Salt loads together: a folder laid out like /etc/salt, or one loose file. */
export interface Setup {
  readonly id: string;
  readonly directory: string;
  readonly loose?: LooseFile;
  readonly maps: string[];
}

/** Finds salt-cloud's files in a project: by name, by the states that install them, and by content. */
export class SetupFinder {
  private readonly homes = new Map<string, string | undefined>();

  /** @param pathsReadFrom The files that Salt reads from a folder laid out like /etc/salt, includes and all. */
  constructor(
    readonly project: Project,
    private readonly pathsReadFrom: (home: string) => ReadonlySet<string>,
  ) {}

  readonly everySetup = lazy((): Setup[] => this.setupsOf(this.project.files(), new Set()));

  private readonly installs = lazy((): Install[] =>
    this.project
      .files()
      .flatMap((path) => (path.endsWith('.sls') ? installsIn(this.project.workspace.open(path)) : [])),
  );

  private readonly profileNames = lazy((): Set<string> => {
    const holdsProfiles = (path: string): boolean => this.looseFile(path, false, false)?.kind === 'cloud-profiles';
    const texts = this.project
      .files()
      .filter(holdsProfiles)
      .map((path) => this.project.workspace.open(path).source.text);
    return new Set(texts.flatMap((text) => topLevelNames(text).map(nameOf)));
  });

  /** The setups that these files belong to. Of the `named` ones the user has said that they are worth checking. */
  setupsOf(paths: readonly string[], named: ReadonlySet<string>): Setup[] {
    const setups = new Map<string, Setup>();
    const addHome = (directory: string): Setup =>
      remember(setups, directory, () => ({ id: directory, directory, maps: [] }));
    const addLoose = (loose: LooseFile): void => {
      const id = `${loose.path}:${loose.range?.start ?? ''}`;
      setups.set(id, { id, directory: dirname(loose.path), loose, maps: [] });
    };
    for (const path of paths) {
      const home = this.homeOf(path, named.has(path));
      if (home !== undefined && (this.pathsReadFrom(home).has(path) || path.includes('/cloud.deploy.d/'))) {
        addHome(home);
        continue;
      }
      const loose = this.looseFile(path, named.has(path), true);
      if (loose?.kind === 'cloud-map' && home !== undefined) addHome(home).maps.push(path);
      else if (loose) addLoose(loose);
      else this.inlineFiles(path).forEach(addLoose);
    }
    return [...setups.values()];
  }

  /** Whether something renders a file before Salt reads it; undefined where nothing tells. */
  isRendered(path: string): boolean | undefined {
    if (this.project.configuration.isTemplate(path) || hasTemplateEnding(path)) return true;
    const installs = this.installs().filter((install) => destinationOf(path, install) !== undefined);
    if (installs.length > 0) return installs.some((install) => install.rendered);
    // Ansible and its like render what lies in a folder of this name.
    const isInTemplates = relative(this.project.root, path).split('/').includes('templates');
    return isInTemplates || this.project.isInStateTree(dirname(path)) ? true : undefined;
  }

  private homeOf(path: string, isNamed: boolean): string | undefined {
    const { workspace } = this.project;
    const place = placeOf(path);
    if (place && !place.skipped && (isNamed || isHome(workspace, place.home))) return place.home;
    return this.homeAround(path);
  }

  private homeAround(path: string): string | undefined {
    return remember(this.homes, dirname(path), () => homeAbove(this.project.workspace, dirname(path)));
  }

  private looseFile(path: string, isNamed: boolean, mapsToo: boolean): LooseFile | undefined {
    const declared = this.project.configuration.kindOf(path);
    if (declared) return declared.startsWith('cloud-') ? { path, kind: declared } : undefined;
    if (isSetAside(path) && !isNamed) return undefined;
    return this.byInstall(path) ?? this.byName(path) ?? this.byContent(path, isNamed, mapsToo);
  }

  private byInstall(path: string): LooseFile | undefined {
    if (!mayBeCloudFile(path)) return undefined;
    const destination = this.installs()
      .map((install) => destinationOf(path, install))
      .find(Boolean);
    const place = destination === undefined ? undefined : placeOf(destination);
    return (
      place && { path, kind: place.kind, skipped: destination?.endsWith(UNKNOWN_TEXT) ? undefined : place.skipped }
    );
  }

  private byName(path: string): LooseFile | undefined {
    const isTemplate = hasTemplateEnding(path);
    const place = placeOf(isTemplate ? path.slice(0, path.lastIndexOf('.')) : path);
    if (!place || (place.kind === 'cloud-config' && !isHome(this.project.workspace, place.home))) return undefined;
    const hasUsualName = place.kind === 'cloud-map' ? /\.(?:map|conf)$/.test(path) : !place.skipped;
    if (!hasUsualName && isCompanion(this.project.workspace, path, place.kind)) return undefined;
    if (isTemplate || place.kind === 'cloud-map' || this.project.configuration.isTemplate(path)) {
      return { path, kind: place.kind };
    }
    const notIncluded: SkipReason = {
      kind: 'not-included',
      folder: basename(path.endsWith('.conf') ? dirname(path) : path),
    };
    return { path, kind: place.kind, skipped: isSetAside(path) ? undefined : (place.skipped ?? notIncluded) };
  }

  private byContent(path: string, isNamed: boolean, mapsToo: boolean): LooseFile | undefined {
    if (!isNamed && !mayBeCloudFile(path)) return undefined;
    const { workspace, configuration, root } = this.project;
    const file = workspace.open(path);
    const expected =
      isNamed ||
      /cloud|profile|provider/i.test(relative(dirname(root), path)) ||
      this.homeAround(path) === dirname(path);
    const around = { extraDrivers: configuration.extraDrivers, expected };
    const isProfileName = (name: string): boolean =>
      this.profileNames().has(name) || (isNamed && nearestName(name, this.profileNames()) !== undefined);
    const kind =
      definitionKind(file, around) ??
      (mapsToo && looksLikeMap(file, { ...around, isProfileName }) ? 'cloud-map' : undefined);
    return kind && { path, kind };
  }

  private inlineFiles(path: string): LooseFile[] {
    if (!path.endsWith('.sls')) return [];
    return installsIn(this.project.workspace.open(path)).flatMap(({ destination, contents }) => {
      const place = placeOf(destination);
      const skipped = destination.endsWith(UNKNOWN_TEXT) ? undefined : place?.skipped;
      return place && contents ? { path, kind: place.kind, range: contents, skipped } : [];
    });
  }
}
