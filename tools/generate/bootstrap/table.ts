import {
  NO_FLAG,
  type BootstrapFacts,
  type RequestGroup,
  type ScriptFacts,
} from '../../../packages/core/src/bootstrap/facts.ts';
import { BootstrapScript } from '../../../packages/core/src/bootstrap/script.ts';
import type { Verdict } from '../../../packages/core/src/bootstrap/verdict.ts';
import { remember } from '../../../packages/core/src/collections.ts';
import type { Version } from '../../../packages/core/src/knowledge/version.ts';
import { SourceFile } from '../../../packages/core/src/source/source-file.ts';
import type { ReleaseSource } from '../find-releases.ts';
import { InputError } from '../input-error.ts';
import { valuesByRange } from '../ranges.ts';
import { learnFlags } from './flags.ts';
import { Probe, systems } from './probe.ts';
import { learnRequests, versionShapes } from './requests.ts';

export interface BundledText {
  readonly version: Version;
  readonly text: string | undefined;
}

const SCRIPT_PATH = 'salt/cloud/deploy/bootstrap-salt.sh';
/** The evaluator is held to scripts from this year on. */
const FIRST_YEAR = 2016;

export function bootstrapTable(
  releases: readonly ReleaseSource[],
  onRelease?: (version: Version) => void,
): BootstrapFacts {
  const texts = new Map<string, string>();
  const bundled = releases.map(({ version, repository, commit }) => {
    const blob = repository.files(commit, [SCRIPT_PATH]).get(SCRIPT_PATH);
    return { version, text: blob && remember(texts, blob, () => repository.blob(blob)) };
  });
  return deriveFacts(bundled, onRelease);
}

/** Evaluates each release's script, and keeps the outcomes: names and numbers, and none of its text. */
export function deriveFacts(bundled: readonly BundledText[], onRelease?: (version: Version) => void): BootstrapFacts {
  const shapes = versionShapes(bundled.map(({ version }) => version));
  const store = new TableStore();
  const learnt = new Map<string, Omit<ScriptFacts, 'releases'> | undefined>();
  const byRange = valuesByRange(bundled, ({ version, text }) =>
    text === undefined
      ? undefined
      : remember(learnt, text, () => {
          onRelease?.(version);
          return learnScript(version, text, shapes, store);
        }),
  );
  return {
    scripts: Object.entries(byRange).map(([releases, facts]) => ({ releases, ...facts })),
    versionShapes: shapes,
    systems: systems().map(({ os, version }) => `${os}:${version}`),
    tables: [...store.tables.keys()],
    verdicts: [...store.verdicts.keys()],
    names: [...store.names.keys()],
  };
}

function learnScript(
  release: Version,
  text: string,
  shapes: readonly string[],
  store: TableStore,
): Omit<ScriptFacts, 'releases'> | undefined {
  const script = new BootstrapScript(new SourceFile(SCRIPT_PATH, text));
  if (!(parseInt(script.version ?? '') >= FIRST_YEAR)) return undefined;
  const defect = script.defect();
  if (defect) throw new InputError(`cannot follow ${SCRIPT_PATH} of ${release}: ${defect.detail ?? ''}`);

  const probe = new Probe(script);
  const { modifiers, ...flags } = learnFlags(probe);
  const tables = new Map<string, number>();
  const tableOf = (args: readonly string[]): number =>
    remember(tables, probe.signature(args), () => store.add(probe.everywhere(args)));
  const requests = learnRequests(probe, text, shapes).map(({ type, versions, example }): RequestGroup => {
    const variants = example ? [[NO_FLAG, []] as const, ...modifiers] : [];
    const entries = variants.map(([key, words]) => [key, tableOf([...words, ...(example ?? [])])] as const);
    return { type, versions: versions.join(' '), tables: Object.fromEntries(entries) };
  });
  return { version: script.version, ...script.traits(), ...flags, requests };
}

/** Most scripts agree on most things, so each table, verdict and name is kept once. */
class TableStore {
  readonly tables = new Map<string, number>();
  readonly verdicts = new Map<string, number>();
  readonly names = new Map<string, number>();

  add(verdicts: readonly Verdict[]): number {
    // Where a request works nowhere, the names that it tries would only fill the file.
    const keepsNames = verdicts.some(({ outcome }) => outcome === 'dispatches');
    const cells = verdicts.map((verdict) => indexIn(this.verdicts, this.encode(verdict, keepsNames)));
    return indexIn(this.tables, (new Set(cells).size === 1 ? cells.slice(0, 1) : cells).join(' '));
  }

  private encode({ outcome, reason, install, deps, nearest, tried = [] }: Verdict, keepsNames: boolean): string {
    const names = keepsNames ? [install, deps, nearest, ...tried] : [];
    const numbers = names.map((name) => (name === undefined ? '-' : indexIn(this.names, name)));
    return [outcome === 'refused' ? reason : outcome, ...numbers].join(' ').replace(/(?: -)+$/, '');
  }
}

function indexIn(items: Map<string, number>, item: string): number {
  return remember(items, item, () => items.size);
}
