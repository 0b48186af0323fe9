import type { Target } from '../knowledge/target.ts';
import { syntaxOf } from '../scripts/syntax.ts';
import { isSls } from '../states/tree.ts';
import { jinjaOf } from '../syntax/jinja/index.ts';
import type { CheckedDocument } from '../workspace/document.ts';
import { dirname, JINJA_EXTENSION } from '../workspace/paths.ts';
import type { Scope } from '../workspace/scopes.ts';
import { Analysis } from './analysis.ts';
import type { Rule, Subjects, Visitors } from './rule.ts';
import type { Request } from './run.ts';

export interface Checked {
  readonly scope: Scope;
  readonly newest: Target;
  readonly analysis: Analysis;
}

/** How closely a scope was checked: where a rule's silence means that nothing is wrong, and where it means nothing. */
export class Scrutiny {
  readonly analysis: Analysis;
  readonly newest: Target;
  /** The files that were asked for and that some model took. */
  readonly files: readonly string[];
  private readonly scope: Scope;

  constructor(
    { scope, newest, analysis }: Checked,
    private readonly request: Request,
    private readonly shellChecked: ReadonlySet<string>,
  ) {
    [this.scope, this.newest, this.analysis] = [scope, newest, analysis];
    this.files = scope.files.filter((path) => analysis.filesRead.has(path));
  }

  /** Whether the rule has had its full say on a file. */
  hasRun(id: string, path: string): boolean {
    const rule = this.request.rules.find((each) => each.id === id);
    if (!rule || this.analysis.crashes.has(id)) return false;
    if (rule.shellCheck && !this.shellChecked.has(path)) return false;
    if (rule.text && !this.isTextChecked(path)) return false;
    const { configuration } = this.scope;
    return configuration.rules.get(id)?.severity !== 'off' && !configuration.isExempt(id, path);
  }

  /** The numbered rules see some files only when they are named. */
  private isTextChecked(path: string): boolean {
    const { project } = this.analysis;
    if (isSls(project, path) || (this.request.takesAnyNamedFile && this.scope.named.has(path))) return true;
    return JINJA_EXTENSION.test(path) && project.isInStateTree(dirname(path)) && !path.includes('/cloud.');
  }

  /** Those that could not be read through. It does not go by findings, since the rules that say so may be off. */
  unparsedAmong(paths: readonly string[]): Set<string> {
    if (paths.length === 0) return new Set();
    const unparsed = new Set<string>();
    const add = ({ path }: { path: string }): unknown => unparsed.add(path);
    const watcher: Watcher = {
      document: (document) => isBroken(document) && add(document.source),
      template: ({ file: { source } }) => jinjaOf(source).errors.length > 0 && add(source),
      script: (script) => syntaxOf(script).kind !== 'parsed' && add(script.file.source),
      // Rules keep quiet about a name that a broken neighbour may define.
      cloud({ files: { reader } }) {
        if (reader.documents.some(isBroken)) for (const { source } of reader.documents) add(source);
      },
    };
    this.probe([], paths).walk(this.newest, (name, subject) => watcher[name]?.(subject));
    for (const path of paths) {
      const { unreadable, foreignEncoding, isEncrypted } = this.analysis.project.workspace.open(path);
      if (unreadable !== undefined || foreignEncoding || isEncrypted) unparsed.add(path);
    }
    return unparsed;
  }

  /** An analysis of some of the files, which has no effect on the run. */
  probe(rules: readonly Rule[], paths: readonly string[]): Analysis {
    const scope = { ...this.scope, files: [...new Set(paths)] };
    return new Analysis(rules, {
      project: this.analysis.project,
      scope,
      newest: this.newest,
      takesAnyNamedFile: this.request.takesAnyNamedFile,
      notify: () => undefined,
    });
  }
}

type Watcher = { readonly [Name in keyof Visitors]?: (subject: Subjects[Name]) => unknown };

function isBroken({ yaml, templateProblems }: CheckedDocument): boolean {
  return yaml.error !== undefined || templateProblems.some(({ kind, certain }) => certain || kind === 'limit');
}
