import type { Target } from '../knowledge/target.ts';
import type { Project } from '../workspace/project.ts';
import type { Scope } from '../workspace/scopes.ts';
import type { Subjects } from './rule.ts';

export interface ModelContext {
  readonly project: Project;
  readonly scope: Scope;
  /** The newest release of the run. */
  readonly newest: Target;
  /** Tells the user something about the run, once. */
  readonly notify: (notice: string) => void;
}

/** Shows a subject to every rule that has a method of that name. */
export type Visit = <Name extends keyof Subjects>(name: Name, subject: Subjects[Name]) => void;

/** One area of Salt, for the files of one scope. */
export interface Model {
  /** Visits what a release makes of the files, and returns the paths that it read. */
  check(target: Target, visit: Visit): Iterable<string>;
  /** Visits what takes both releases of an upgrade to see. */
  compare?(from: Target, to: Target, visit: Visit): void;
}
