import { ConfigReader } from '../cloud/config-reader.ts';
import { nameOf, topLevelNames } from '../cloud/discovery/content.ts';
import { SetupFinder } from '../cloud/discovery/setups.ts';
import type { CloudDocument } from '../cloud/documents.ts';
import { remember } from '../collections.ts';
import type { Daemon } from '../knowledge/daemons.ts';
import { masterOptionNames, minionOptionNames } from '../knowledge/drivers.ts';
import type { Target } from '../knowledge/target.ts';
import type { Mapping } from '../syntax/yaml/value.ts';
import type { CheckedDocument } from '../workspace/document.ts';
import { basename, dirname, join } from '../workspace/paths.ts';
import type { Project } from '../workspace/project.ts';

/** Of ERB, Mako, Go, shell and Jinja templates, which something fills in before Salt sees the file. */
const TEMPLATE_MARK = /<%|\$\{|^[ \t]*%|\{\{-? *\.|^[^#\n]*\{[{%#]/m;

/** The configuration of one minion or master: a folder laid out like /etc/salt, or one file of a declared kind. */
export interface DaemonSetup {
  readonly daemon: Daemon;
  readonly home: string;
  /** It need not exist. */
  readonly main: string;
}

export interface DaemonConfig {
  /** With every include laid over the main file. */
  readonly settings: Mapping;
  readonly reader: ConfigReader;
}

/** The setups that these files belong to. Of the `named` ones the user has said that they are worth checking. */
export function daemonSetups(
  daemon: Daemon,
  project: Project,
  paths: readonly string[],
  named: ReadonlySet<string>,
): DaemonSetup[] {
  const setups = new Map<string, DaemonSetup>();
  const [ending, folder] = [`/${daemon}`, `/${daemon}.d/`];
  for (const path of paths) {
    const declared = project.configuration.kindOf(path);
    if (declared ? declared !== `${daemon}-config` : !path.endsWith(ending) && !path.includes(folder)) continue;
    const isIncluded = basename(dirname(path)) === `${daemon}.d` && path.endsWith('.conf');
    if (
      !isIncluded &&
      !declared &&
      !(path.endsWith(ending) && (named.has(path) || looksLikeConfig(daemon, project, path)))
    ) {
      continue;
    }
    const main = isIncluded ? join(dirname(dirname(path)), daemon) : path;
    remember(setups, main, () => ({ daemon, home: dirname(main), main }));
  }
  return [...setups.values()];
}

/** Logs, scripts, git refs and executables are called `minion` and `master` too. */
function looksLikeConfig(daemon: Daemon, { workspace }: Project, path: string): boolean {
  const { text } = workspace.open(path).source;
  if (text.startsWith('#!/')) return false;
  const options = daemon === 'minion' ? minionOptionNames() : masterOptionNames();
  return workspace.kind(`${path}.d`) === 'directory' || topLevelNames(text).some((match) => options.has(nameOf(match)));
}

/** One reading for each way that its templates can render. */
export function readDaemonVariants(setup: DaemonSetup, project: Project, target: Target): DaemonConfig[] {
  const first = readDaemonConfig(setup, project, target);
  const length = Math.max(1, ...first.reader.documents.map(({ variants }) => variants));
  return Array.from({ length }, (_, index) => (index === 0 ? first : readDaemonConfig(setup, project, target, index)));
}

/** The files whose YAML is ours to judge. Any tool may render a daemon's files, so a template's is not. */
export function plainDocuments(daemon: Daemon, documents: readonly CloudDocument[]): CheckedDocument[] {
  return documents
    .filter(({ isTemplate, source }) => !isTemplate && !TEMPLATE_MARK.test(source.text.replace(/^[ \t]*#.*/gm, '')))
    .map((document) => ({ ...document, role: 'loose', onFailure: `the ${daemon} gets none of its settings` }));
}

/** The daemons and salt-cloud share the code that reads a configuration and its includes, and so they do here. */
export function readDaemonConfig(
  { daemon, home, main }: DaemonSetup,
  project: Project,
  target: Target,
  variant = 0,
): DaemonConfig {
  const reader = new ConfigReader(new SetupFinder(project, () => new Set()), home, target, variant);
  const automatic = basename(main) === daemon ? `${daemon}.d/*.conf` : '';
  return { settings: reader.withIncludes(reader.readMain(main), automatic), reader };
}
