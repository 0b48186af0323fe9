import type { Target } from '../knowledge/target.ts';
import type { Script } from '../scripts/model.ts';
import { declaredDialectOf, dialectOf } from '../scripts/recognise.ts';
import { shellTextOf } from '../scripts/shell-text.ts';
import { shellCheckArguments, type ShellCheckComment } from '../scripts/shellcheck/protocol.ts';
import { remarksOn } from '../scripts/shellcheck/remarks.ts';
import { syntaxOf } from '../scripts/syntax.ts';
import type { Analysis } from './analysis.ts';
import type { Finding } from './finding.ts';
import type { Request } from './run.ts';

/** A run of ShellCheck for the caller to make, since core starts no process. */
export interface ShellCheckJob {
  /** The script, for messages. ShellCheck must not open it. */
  readonly path: string;
  readonly args: readonly string[];
  /** For standard input. */
  readonly text: string;
  /** The program that a configuration file asks for. The caller must refuse one that lies in the checked tree. */
  readonly configured?: { readonly program: string; readonly by: string };
}

/** Jobs that were not run are left out. */
export type ShellCheckResults = ReadonlyMap<ShellCheckJob, readonly ShellCheckComment[]>;

/** ShellCheck's part in checking the scripts of a scope. No release bears on it. */
export class ScriptChecks {
  private readonly scriptsByJob = new Map<ShellCheckJob, Script>();

  constructor(
    private readonly request: Request,
    private readonly analysis: Analysis,
    private readonly scripts: () => readonly Script[],
  ) {}

  planShellCheck(): ShellCheckJob[] {
    const { shellcheck: program, path: by, rules } = this.analysis.project.configuration;
    const isHeard = this.request.rules.some((rule) => rule.shellCheck && rules.get(rule.id)?.severity !== 'off');
    if (program === false || !isHeard) return [];
    const configured = program === undefined || by === undefined ? undefined : { program, by };
    return this.scripts().flatMap((script) => {
      const { text, template } = shellTextOf(script);
      // ShellCheck would only repeat, in several comments, an error that a rule of ours reports.
      if (syntaxOf(script).kind !== 'parsed' || (template === 'broken' && script.isDeployed)) return [];
      const job = {
        path: script.file.source.path,
        args: shellCheckArguments(declaredDialectOf(text) ?? dialectOf(text) ?? 'sh'),
        text,
        configured,
      };
      this.scriptsByJob.set(job, script);
      return job;
    });
  }

  findings(target: Target, results: ShellCheckResults): Finding[] {
    if (this.scriptsByJob.size === 0) return [];
    return this.analysis.collect(target, 'Salt', (visit) => {
      for (const [job, script] of this.scriptsByJob) {
        const comments = results.get(job);
        if (comments) visit('shellCheck', { script, remarks: remarksOn(script, comments) });
      }
    });
  }
}
