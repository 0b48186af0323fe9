import { lazy, remember } from '../collections.ts';
import type { Target } from '../knowledge/target.ts';
import { rendererDialect } from '../syntax/yaml/dialect.ts';
import type { Project } from '../workspace/project.ts';
import { IncludeGraph } from './graph.ts';
import { References } from './references.ts';
import { ASKS_FOR_RELEASE } from './release-conditions.ts';
import { Sls } from './sls.ts';
import { StateTree } from './tree.ts';

/** A project's SLS files, as one release reads them. */
export interface Highstate {
  readonly graph: IncludeGraph;
  readonly references: References;
}

/** A project's SLS files: found once, then read for any release. */
export class States {
  readonly tree: StateTree;
  private readonly readings = new Map<string, Sls>();
  private readonly highstates = new Map<string, Highstate>();

  constructor(project: Project) {
    this.tree = new StateTree(project);
  }

  /** Releases share a reading unless their YAML differs or the file asks which one it is. */
  read(path: string, target: Target): Sls {
    const file = this.tree.open(path);
    return remember(
      this.readings,
      `${readingKey(target, this.releaseAware().has(path))} ${path}`,
      () => new Sls(this.tree, file, target),
    );
  }

  highstate(target: Target): Highstate {
    return remember(this.highstates, readingKey(target, this.releaseAware().size > 0), () => {
      const graph = new IncludeGraph(
        this.tree,
        this.tree.slsPaths.map((path) => this.read(path, target)),
      );
      return { graph, references: new References(graph) };
    });
  }

  private readonly releaseAware = lazy(
    (): ReadonlySet<string> =>
      new Set(this.tree.slsPaths.filter((path) => ASKS_FOR_RELEASE.test(this.tree.open(path).source.text))),
  );
}

function readingKey({ version, label, pythons }: Target, asksForRelease: boolean): string {
  return asksForRelease ? `${label} ${pythons.join()}` : rendererDialect(version);
}
