import { remember } from '../collections.ts';
import type { Target } from '../knowledge/target.ts';
import type { Range } from '../source/range.ts';
import { stringScalar } from '../syntax/yaml/scalars.ts';
import {
  emptyMapping,
  isTruthy,
  sameValue,
  valueOf,
  type Entry,
  type Mapping,
  type Value,
} from '../syntax/yaml/value.ts';
import type { Role } from '../workspace/document.ts';
import { dirname, isWithin, join } from '../workspace/paths.ts';
import { behaviourOf, type Behaviour } from './behaviour.ts';
import type { SetupFinder } from './discovery/setups.ts';
import { readCloudDocument, type CloudDocument } from './documents.ts';
import { iterated } from './iterated.ts';
import { DEEP, mergeEntry, opened, SHALLOW } from './merge.ts';
import { outline } from './outline.ts';
import { isPlaceholder } from './stand-ins.ts';

export type IncludeProblem =
  | { readonly kind: 'no-match' | 'not-a-path' | 'not-followed' | 'too-deep' | 'folder'; readonly value: Value }
  | { readonly kind: 'displaced'; readonly value: Value; readonly by: Value }
  | { readonly kind: 'cycle'; readonly value: Value; readonly files: readonly string[] };

/** One top-level name in two files. */
export interface Redefinition {
  readonly earlier: Entry;
  readonly later: Entry;
  readonly outcome: 'replaced' | 'merged';
}

const SALT_DIRECTORY = /^(?:\/usr\/local|\/opt\/local)?\/etc\/salt(?=\/|$)/;
export const MAX_INCLUDE_DEPTH = 200;

/** Reads the files of one setup as one release does, and keeps a record of what it met. */
export class ConfigReader {
  readonly documents: CloudDocument[] = [];
  readonly includeProblems: IncludeProblem[] = [];
  readonly redefinitions: Redefinition[] = [];
  private readonly behaviour: Behaviour;
  private readonly includedFiles = new Map<string, Mapping>();

  constructor(
    private readonly finder: SetupFinder,
    readonly home: string,
    private readonly target: Target,
    private readonly variant = 0,
  ) {
    this.behaviour = behaviourOf(target.version);
  }

  /** A main file alone. It need not exist. */
  readMain(path: string): Mapping {
    const { workspace } = this.finder.project;
    const exists = workspace.kind(path) === 'file';
    return exists ? this.read(path, 'main') : emptyMapping(workspace.open(path).source.start);
  }

  /** A main file's content, overlaid with its automatic glob and then its includes. */
  withIncludes(main: Mapping, defaultGlob: string): Mapping {
    return this.withOwnIncludes(this.withAutomatic(main, defaultGlob), main);
  }

  /** The same for the `cloud` file, whose `include` Salt looks up only after the automatic files are laid over it. */
  withLateIncludes(main: Mapping, defaultGlob: string): Mapping {
    const settings = this.withAutomatic(main, defaultGlob);
    const [own, last] = [valueOf(main, 'include'), valueOf(settings, 'include')];
    if (!last || last === own) return this.withOwnIncludes(settings, main);
    const ignored = this.includeProblems.findIndex(({ kind, value }) => kind === 'not-followed' && value === last);
    if (ignored !== -1) this.includeProblems.splice(ignored, 1);
    const included = this.include(last, dirname(main.span.file.path), [], false);
    const isLost = own !== undefined && isTruthy(own) === true && !sameValue(own, last);
    if (isLost) this.includeProblems.push({ kind: 'displaced', value: own, by: last });
    // What the lost files would have set is not reported as missing too.
    return this.overlay(isLost ? opened(settings) : settings, included);
  }

  private withAutomatic(main: Mapping, defaultGlob: string): Mapping {
    const patterns = valueOf(main, 'default_include') ?? stringScalar(defaultGlob, main.span);
    // Salt does not follow `default_include` again, so a way back to the main file is no circle yet.
    return this.overlay(main, this.include(patterns, dirname(main.span.file.path), [], false));
  }

  private withOwnIncludes(settings: Mapping, main: Mapping): Mapping {
    const { path } = main.span.file;
    return this.overlay(settings, this.include(valueOf(main, 'include'), dirname(path), [path], true));
  }

  read(path: string, role: Role, range?: Range, globals?: Mapping): Mapping {
    const { finder, target, variant } = this;
    const document = readCloudDocument({ finder, target, variant, globals }, path, role, range);
    this.documents.push(document);
    const { value } = document.yaml;
    if (!document.loaded) return outline(document, range);
    if (value?.kind === 'mapping') return value;
    return emptyMapping(document.source.start, value ? isTruthy(value) !== false : document.isTemplate);
  }

  /** Where a path in the configuration leads in this tree; undefined if that is only on the Salt host. */
  locate(path: string, base = this.home): string | undefined {
    if (path.startsWith('~')) return undefined;
    const onHost = SALT_DIRECTORY.exec(this.home)?.[0] === this.home;
    const located = join(
      path.startsWith('/') ? (onHost ? path : path.replace(SALT_DIRECTORY, () => this.home)) : join(base, path),
    );
    // A tree must not get us to read, and quote, files outside the place that we were pointed at.
    const { root, cwd } = this.finder.project;
    const allowed = [this.home, root, ...(dirname(cwd) === cwd ? [] : [cwd])];
    return onHost || allowed.some((directory) => isWithin(located, directory)) ? located : undefined;
  }

  /** @param trail The files whose `include` led here. */
  private include(
    patterns: Value | undefined,
    base: string,
    trail: readonly string[],
    explicit: boolean,
  ): Pick<Mapping, 'entries' | 'open'> {
    const entries = new Map<string, Entry>();
    const style = this.behaviour.mergesIncludedFiles
      ? { ...DEEP, joinLists: this.behaviour.joinsIncludedLists }
      : SHALLOW;
    let open = false;
    for (const pattern of patterns && isTruthy(patterns) !== false ? iterated(patterns) : []) {
      const paths = this.expand(pattern, base, explicit);
      open ||= paths === undefined;
      for (const path of paths ?? []) {
        if (trail.length > MAX_INCLUDE_DEPTH && !trail.includes(path)) {
          this.includeProblems.push({ kind: 'too-deep', value: pattern });
          open = true;
          continue;
        }
        if (trail.includes(path)) {
          const files = [...trail.slice(trail.indexOf(path)), path];
          if (this.behaviour.followsNestedIncludes) this.includeProblems.push({ kind: 'cycle', value: pattern, files });
          continue;
        }
        const content = remember(this.includedFiles, path, () => this.readIncluded([...trail, path], path));
        open ||= content.open;
        for (const [name, entry] of content.entries) {
          const earlier = entries.get(name);
          entries.set(name, style === SHALLOW ? this.replace(earlier, entry) : mergeEntry(earlier, entry, style));
          if (earlier && style !== SHALLOW) this.noteRedefinition(earlier, entry, 'merged');
        }
      }
    }
    return { entries, open };
  }

  /** Undefined where we cannot tell which files Salt would find. */
  private expand(pattern: Value, base: string, explicit: boolean): string[] | undefined {
    if (pattern.kind === 'unknown' || isPlaceholder(pattern)) return undefined;
    if (pattern.kind !== 'string') {
      this.includeProblems.push({ kind: 'not-a-path', value: pattern });
      return undefined;
    }
    const located = this.locate(pattern.value, base);
    if (located === undefined) return undefined;
    // The folders above may have brackets in their names, which are not part of the pattern.
    const start = [base, this.home, this.finder.project.root].find((directory) => isWithin(located, directory)) ?? '/';
    const { workspace } = this.finder.project;
    const paths = workspace.glob(start, located.slice(start.length).replace(/^\//, ''));
    if (explicit && paths.some((path) => workspace.kind(path) === 'directory' && workspace.list(path).length > 0)) {
      this.includeProblems.push({ kind: 'folder', value: pattern });
      return undefined;
    }
    if (paths.length > 0 || !explicit) return paths;
    if (!pattern.value.startsWith('/')) this.includeProblems.push({ kind: 'no-match', value: pattern });
    return undefined;
  }

  private readIncluded(trail: readonly string[], path: string): Mapping {
    const content = this.read(path, 'included');
    const nested = valueOf(content, 'include');
    if (!nested) return content;
    if (this.behaviour.followsNestedIncludes) {
      return this.overlay(content, this.include(nested, dirname(path), trail, true));
    }
    this.includeProblems.push({ kind: 'not-followed', value: nested });
    return opened(content);
  }

  private overlay(base: Mapping, over: Pick<Mapping, 'entries' | 'open'>): Mapping {
    if (over.entries.size === 0) return over.open ? opened(base) : base;
    const entries = new Map(base.entries);
    for (const [name, entry] of over.entries) entries.set(name, this.replace(entries.get(name), entry));
    return { ...base, entries, open: base.open || over.open };
  }

  private replace(earlier: Entry | undefined, later: Entry): Entry {
    if (!earlier) return later;
    this.noteRedefinition(earlier, later, 'replaced');
    // What the replacement lacks is reported once, as a redefinition, and not again as missing keys.
    const { value } = later;
    const losesKeys = value.kind === 'mapping' && lostKeys(earlier.value, value).length > 0;
    return losesKeys ? { ...later, value: opened(value) } : later;
  }

  private noteRedefinition(earlier: Entry, later: Entry, outcome: Redefinition['outcome']): void {
    if (later.name !== 'include' && !sameValue(earlier.value, later.value)) {
      this.redefinitions.push({ earlier, later, outcome });
    }
  }
}

export function lostKeys(earlier: Value, later: Value): string[] {
  if (earlier.kind !== 'mapping' || later.kind !== 'mapping') return [];
  return [...earlier.entries.keys()].filter((name) => !later.entries.has(name));
}
