import { lazy, remember } from '../collections.ts';
import type { Target } from '../knowledge/target.ts';
import { basename } from '../workspace/paths.ts';
import type { Project } from '../workspace/project.ts';
import { CloudConfig, type CloudContext } from './config.ts';
import { SetupFinder, type Setup } from './discovery/setups.ts';
import { readSetupFiles } from './setup-files.ts';

/** A project's salt-cloud files: found once, then loaded for any release. */
export class CloudProject {
  readonly finder: SetupFinder;
  private readonly contexts = new Map<Target, CloudContext>();

  /** @param newest The release whose includes decide which files belong together. */
  constructor(
    private readonly project: Project,
    newest: Target,
  ) {
    const pathsByHome = new Map<string, Set<string>>();
    this.finder = new SetupFinder(project, (directory) =>
      remember(pathsByHome, directory, () => {
        const { reader } = readSetupFiles(this.finder, { id: directory, directory, maps: [] }, newest);
        return new Set(reader.documents.map(({ source }) => source.path));
      }),
    );
  }

  /** One model of the setup for each way that its templates can render. */
  load(setup: Setup, target: Target): [CloudConfig, ...CloudConfig[]] {
    const context = remember(this.contexts, target, () => this.contextFor(target));
    const first = new CloudConfig(setup, context);
    const variants = first.files.reader.documents.reduce((most, document) => Math.max(most, document.variants), 1);
    return [first, ...Array.from({ length: variants - 1 }, (_, index) => new CloudConfig(setup, context, index + 1))];
  }

  private contextFor(target: Target): CloudContext {
    const context: CloudContext = {
      finder: this.finder,
      target,
      everyConfig: lazy(() => this.finder.everySetup().map((setup) => new CloudConfig(setup, context))),
      isExtraDriver: (name) => this.project.configuration.extraDrivers.has(name) || this.customDrivers().has(name),
    };
    return context;
  }

  /** The names that the tree's own `_clouds` modules provide. */
  private readonly customDrivers = lazy((): ReadonlySet<string> => {
    const modules = this.project.files().filter((path) => /\/(?:_clouds|extmods\/clouds)\/[^/]+\.py$/.test(path));
    return new Set(
      modules.map((path) => {
        const virtualName = /^__virtualname__\s*=\s*["']([\w-]+)["']/m.exec(
          this.project.workspace.open(path).source.text,
        );
        return virtualName?.[1] ?? basename(path).slice(0, -'.py'.length);
      }),
    );
  });
}
