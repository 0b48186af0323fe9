import { lazy, remember } from '../collections.ts';
import type { Finding } from '../engine/finding.ts';
import type { Model, ModelContext, Visit } from '../engine/model.ts';
import { targetFor, type Target } from '../knowledge/target.ts';
import { compareVersions } from '../knowledge/version.ts';
import { basename } from '../workspace/paths.ts';
import { CloudConfig, type CloudContext } from './config.ts';
import { inContext } from './consequences.ts';
import type { CloudDocument } from './documents.ts';
import { SetupFinder, type Setup } from './discovery/setups.ts';
import { Neighbourhood } from './neighbourhood.ts';
import { ProfileUses } from './profile-uses.ts';
import { readSetupFiles } from './setup-files.ts';

export interface CloudSubjects {
  /** Each of salt-cloud's files, for what holds of no other kind. */
  cloudFile: CloudDocument;
  /** Each set of salt-cloud files, as one release loads it. */
  cloud: CloudConfig;
  /** The same set under both releases of an upgrade, for changes that neither release complains about. */
  cloudUpgrade: { readonly before: CloudConfig; readonly after: CloudConfig };
}

const FIRST_WITH_CLOUD = '2014.1.0';

/** A project's salt-cloud files: found once, then loaded for any release. */
export class CloudModel implements Model {
  private readonly finder: SetupFinder;
  private readonly setups: () => readonly Setup[];
  private readonly contexts = new Map<Target, CloudContext>();

  constructor(private readonly context: ModelContext) {
    const { project, scope, newest } = context;
    const pathsByHome = new Map<string, Set<string>>();
    // The includes of the newest release decide which files belong together.
    this.finder = new SetupFinder(project, (directory) =>
      remember(pathsByHome, directory, () => {
        const { reader } = readSetupFiles(this.finder, { id: directory, directory, maps: [] }, newest);
        return new Set(reader.documents.map(({ source }) => source.path));
      }),
    );
    this.setups = lazy(() => this.finder.setupsOf(scope.files, scope.named));
  }

  *check(target: Target, visit: Visit): Iterable<string> {
    for (const setup of this.setups()) {
      for (const config of this.variantsOf(setup, target)) {
        for (const document of config.files.reader.documents) {
          const amend = (finding: Finding): Finding => inContext(finding, config, document);
          visit('document', document, amend);
          visit('cloudFile', document, amend);
          yield document.source.path;
        }
        visit('cloud', config, (finding) => inContext(finding, config));
        yield* config.scripts.localPaths();
      }
    }
  }

  compare(from: Target, to: Target, visit: Visit): void {
    for (const setup of this.setups()) {
      visit('cloudUpgrade', { before: this.load(setup, from), after: this.load(setup, to) });
    }
  }

  configs(target: Target): CloudConfig[] {
    return this.setups().map((setup) => this.load(setup, target));
  }

  /** Every setup of the project, and not only those of the files that were asked for. */
  everyConfig(target: Target): readonly CloudConfig[] {
    return remember(this.contexts, target, () => this.contextFor(target)).everyConfig();
  }

  /** One model of the setup for each way that its templates can render. */
  private variantsOf(setup: Setup, target: Target): CloudConfig[] {
    const first = this.load(setup, target);
    const variants = first.files.reader.documents.reduce((most, document) => Math.max(most, document.variants), 1);
    return [first, ...Array.from({ length: variants - 1 }, (_, index) => this.load(setup, target, index + 1))];
  }

  load(setup: Setup, target: Target, variant = 0): CloudConfig {
    return new CloudConfig(
      setup,
      remember(this.contexts, target, () => this.contextFor(target)),
      variant,
    );
  }

  private contextFor(target: Target): CloudContext {
    const isTooOld = compareVersions(target.version, FIRST_WITH_CLOUD) < 0;
    if (isTooOld) {
      this.context.notify(
        `salt-cloud is not part of Salt ${target.label}; its files are checked as ${FIRST_WITH_CLOUD} reads them`,
      );
    }
    const context: CloudContext = {
      finder: this.finder,
      target: isTooOld ? targetFor(FIRST_WITH_CLOUD) : target,
      everyConfig: lazy(() => this.finder.everySetup().map((setup) => new CloudConfig(setup, context))),
      everyProvider: lazy(() => new Neighbourhood(context.everyConfig().map((each) => each.providersAsNeighbour()))),
      everyProfile: lazy(() => new Neighbourhood(context.everyConfig().map((each) => each.profilesAsNeighbour()))),
      everyUse: lazy(() => new ProfileUses(context.everyConfig())),
      loading: new Set(),
      isExtraDriver: (name) =>
        this.context.project.configuration.extraDrivers.has(name) || this.customDrivers().has(name),
    };
    return context;
  }

  /** The names that the tree's own `_clouds` modules provide. */
  private readonly customDrivers = lazy((): ReadonlySet<string> => {
    const { project } = this.context;
    const modules = project.files().filter((path) => /\/(?:_clouds|extmods\/clouds)\/[^/]+\.py$/.test(path));
    return new Set(
      modules.map((path) => {
        const virtualName = /^__virtualname__\s*=\s*["']([\w-]+)["']/m.exec(project.workspace.open(path).source.text);
        return virtualName?.[1] ?? basename(path).slice(0, -'.py'.length);
      }),
    );
  });
}
