import { groupBy, remember } from '../collections.ts';
import type { Finding } from '../engine/finding.ts';
import type { Request } from '../engine/run.ts';
import type { Scrutiny } from '../engine/scrutiny.ts';
import { SetupError } from '../setup-error.ts';
import { dirname, isWithin, join, relative } from '../workspace/paths.ts';
import type { Scope } from '../workspace/scopes.ts';
import type { Workspace } from '../workspace/workspace.ts';
import { compare, type Signed } from './comparison.ts';
import { baselineText, readBaseline, type Entry } from './file.ts';
import { signatureOf } from './fingerprint.ts';

export interface BaselineRequest extends Request {
  /** Takes the place of `baseline` in the configuration. False uses none. */
  readonly baseline?: string | false;
  /** The baseline is about to be written, so it need not exist. Files that have none configured get this one. */
  readonly newBaseline?: string;
}

/** What one baseline file did in a run. */
export interface BaselineUse {
  readonly path: string;
  readonly hidden: number;
  /** Recorded findings that are certain to be gone. */
  readonly stale: number;
  /** Findings that it does not hold. */
  readonly fresh: readonly Finding[];
  /** The file without what is stale, and with the fresh findings if they are asked for. */
  text(options: { readonly withFresh: boolean }): string;
}

/** The baselines of a run. They are read at once, so that a broken one stops the run before any work is done. */
export class Baselines {
  private readonly entries = new Map<string, readonly Entry[]>();
  private readonly pathByFile = new Map<string, string>();

  constructor(
    private readonly request: BaselineRequest,
    private readonly workspace: Workspace,
    scopes: readonly Scope[],
  ) {
    const { baseline, newBaseline } = request;
    if (baseline === false) return;
    if (baseline !== undefined) this.load(baseline);
    for (const { configuration, files } of scopes) {
      const path = baseline ?? configuration.baseline ?? newBaseline;
      if (path === undefined) continue;
      this.load(path);
      for (const file of files) this.pathByFile.set(file, path);
    }
  }

  apply(
    findings: readonly Finding[],
    scrutinies: readonly Scrutiny[],
  ): { findings: readonly Finding[]; baselines: BaselineUse[] } {
    if (this.entries.size === 0) return { findings, baselines: [] };
    const groups = groupBy(findings, ({ span }) => this.pathByFile.get(span.file.path));
    const hidden = new Set<Finding>();
    const baselines = Array.from(this.entries, ([path, entries]): BaselineUse => {
      const signed = (groups.get(path) ?? []).map((finding) => this.sign(finding, path));
      const { known, fresh, unmatched } = compare(signed, entries);
      for (const { finding } of known) hidden.add(finding);
      const stale = this.staleAmong(unmatched, path, scrutinies);
      return {
        path,
        hidden: known.length,
        stale: [...stale].reduce((total, { count }) => total + count, 0),
        fresh: fresh.map(({ finding }) => finding),
        text: ({ withFresh }) =>
          baselineText([
            ...unmatched.filter((entry) => !stale.has(entry)),
            ...[...known, ...(withFresh ? fresh : [])].map(({ signature }) => ({ ...signature, count: 1 })),
          ]),
      };
    });
    return { findings: findings.filter((finding) => !hidden.has(finding)), baselines };
  }

  private load(path: string): void {
    const { workspace, request } = this;
    remember(this.entries, path, () => {
      if (request.newBaseline === undefined) return readBaseline(workspace, path, request.cwd);
      if (workspace.kind(dirname(path)) !== 'directory') {
        throw new SetupError(`${relative(request.cwd, path)}: there is no such folder to write the baseline in`);
      }
      const { source, unreadable } = workspace.open(path, Infinity);
      const isNew = !workspace.kind(path) || (unreadable === undefined && source.text.trim() === '');
      return isNew ? [] : readBaseline(workspace, path, request.cwd);
    });
  }

  private sign(finding: Finding, baseline: string): Signed {
    const file = this.nameOf((finding.cause ?? finding.span).file.path, baseline);
    return { finding, signature: { ...signatureOf(finding, dirname(baseline)), file } };
  }

  /** From the baseline's folder, even if one of the two was reached through a link. */
  private nameOf(path: string, baseline: string): string {
    const home = dirname(baseline);
    if (isWithin(path, home)) return relative(home, path);
    const { fileSystem } = this.workspace;
    return relative(fileSystem.realPath(home), fileSystem.realPath(path));
  }

  /** An entry stays unless its file is gone, or its rule has had its say on the file. */
  private staleAmong(unmatched: readonly Entry[], baseline: string, scrutinies: readonly Scrutiny[]): Set<Entry> {
    const { paths, rules } = this.request;
    const home = dirname(baseline);
    const byFile = groupBy(unmatched, ({ file }) => file);
    if (byFile.size === 0) return new Set();
    const asked = paths.map((path) => join(home, this.nameOf(path, baseline)));
    const isGone = (path: string): boolean => asked.some((each) => isWithin(path, each)) && !this.workspace.kind(path);
    const isRetired = (id: string): boolean => !id.startsWith('custom/') && !rules.some((rule) => rule.id === id);
    const mended = scrutinies.flatMap((scrutiny) => {
      const entriesOf = (path: string): readonly Entry[] =>
        this.pathByFile.get(path) === baseline ? (byFile.get(this.nameOf(path, baseline)) ?? []) : [];
      const files = scrutiny.files.filter((path) => entriesOf(path).length > 0);
      const unparsed = scrutiny.unparsedAmong(files);
      return files
        .filter((path) => !unparsed.has(path))
        .flatMap((path) => entriesOf(path).filter(({ rule }) => scrutiny.hasRun(rule, path) || isRetired(rule)));
    });
    return new Set([...mended, ...unmatched.filter(({ file }) => isGone(join(home, file)))]);
  }
}
