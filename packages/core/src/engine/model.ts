import type { Target } from '../knowledge/target.ts';
import type { Project } from '../workspace/project.ts';
import type { Scope } from '../workspace/scopes.ts';
import type { Finding } from './finding.ts';
import type { Subjects } from './rule.ts';

export interface ModelContext {
  readonly project: Project;
  readonly scope: Scope;
  /** The newest release of the run. */
  readonly newest: Target;
  /** The numbered rules also get a file of any other kind, if it was named by itself. */
  readonly takesAnyNamedFile?: boolean;
  /** Tells the user something about the run, once. */
  readonly notify: (notice: string) => void;
}

/** Shows a subject to every rule that has a method of that name. `amend` gets each finding about it. */
export type Visit = <Name extends keyof Subjects>(
  name: Name,
  subject: Subjects[Name],
  amend?: (finding: Finding) => Finding,
) => void;

/** One area of Salt, for the files of one scope. */
export interface Model {
  /** Visits what a release makes of the files, and returns the paths that it read. */
  check(target: Target, visit: Visit): Iterable<string>;
  /** Visits what takes both releases of an upgrade to see. */
  compare?(from: Target, to: Target, visit: Visit): void;
}
