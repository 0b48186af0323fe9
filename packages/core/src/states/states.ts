import { lazy, memoize, remember } from '../collections.ts';
import type { ModelContext } from '../engine/model.ts';
import type { Target } from '../knowledge/target.ts';
import { perSource } from '../source/source-file.ts';
import { leadToTheSame, recordingImports, type FoundImport } from '../syntax/jinja/index.ts';
import { rendererDialect } from '../syntax/yaml/dialect.ts';
import type { Project } from '../workspace/project.ts';
import type { OpenedFile } from '../workspace/workspace.ts';
import { mentionsRelease } from './content.ts';
import { readSls } from './documents.ts';
import { IncludeGraph } from './graph.ts';
import { isSamePlan, librariesOf, planFor, standsApart } from './reading-plan.ts';
import { References } from './references.ts';
import { Sls } from './sls.ts';
import { StateTree } from './tree.ts';

/** A project's SLS files, as one release reads them. */
export interface Highstate {
  readonly graph: IncludeGraph;
  readonly references: References;
}

/** What tells a release's reading from the others: for a file that asks for the release, and for one that does not. */
interface ReadingKeys {
  readonly own: string;
  readonly shared: string;
}

const keysOf = memoize(({ label, pythons, version }: Target): ReadingKeys => ({
  own: `${label} ${pythons.join()}`,
  shared: rendererDialect(version),
}));

const keptReadings = perSource(() => new Map<string, { sls: Sls; imports: readonly FoundImport[] }>());

const statesAtRevision = memoize(() => new WeakMap<readonly string[], States>());

/** An editor checks each open file after an edit, and they share one reading of their project. */
export function statesOf({ project }: ModelContext): States {
  return remember(statesAtRevision(project.workspace.revision), project.files(), () => new States(project));
}

/** A project's SLS files: found once, then read for any release. */
export class States {
  readonly tree: StateTree;
  private readonly readings = new Map<string, Map<string, Sls>>();
  private readonly highstates = new Map<string, Highstate>();

  constructor(project: Project) {
    this.tree = new StateTree(project);
  }

  /** A file that stands apart has no documents here, so that the states do not wait for its YAML. */
  read(path: string, target: Target): Sls {
    return this.reading(path, target, false);
  }

  /** The documents that `read` leaves out. */
  documentsApart(path: string, target: Target): Sls['documents'] {
    return standsApart(this.tree, this.tree.open(path)) ? this.reading(path, target, true).documents : [];
  }

  highstate(target: Target): Highstate {
    return remember(this.highstates, keysOf(target)[this.asksForRelease() ? 'own' : 'shared'], () => {
      const graph = new IncludeGraph(
        this.tree,
        this.tree.slsPaths.map((path) => this.read(path, target)),
      );
      return { graph, references: new References(graph) };
    });
  }

  /** Releases share a reading unless their YAML differs or the file asks which one it is. */
  private reading(path: string, target: Target, isApart: boolean): Sls {
    const file = this.tree.open(path);
    const release = keysOf(target)[mentionsRelease(file.source) ? 'own' : 'shared'];
    const key = isApart ? `${release} apart` : release;
    const readings = remember(this.readings, key, () => new Map<string, Sls>());
    return remember(readings, path, () => this.currentReading(file, key, target, isApart));
  }

  /** An earlier run's reading serves for as long as nothing that went into it has changed. */
  private currentReading(file: OpenedFile, key: string, target: Target, isApart: boolean): Sls {
    const [plan, available] = [planFor(this.tree, file), librariesOf(this.tree, file)];
    const kept = keptReadings(file.source);
    const earlier = kept.get(key);
    if (earlier && isSamePlan(earlier.sls.plan, plan) && leadToTheSame(earlier.imports, available)) return earlier.sls;
    const { libraries, imports } = recordingImports(available);
    const isInThisShare = plan.standsApart === isApart;
    const sls = new Sls(file, plan, isInThisShare ? readSls(file, plan, target, libraries) : []);
    kept.set(key, { sls, imports });
    return sls;
  }

  private readonly asksForRelease = lazy((): boolean =>
    this.tree.slsPaths.some((path) => mentionsRelease(this.tree.open(path).source)),
  );
}
