import type { Rule, Severity } from './index.js';

export interface Scenario {
  /** A tree that is held in memory: each file's text by its path. */
  readonly files: Readonly<Record<string, string>>;
  /** The release of Salt. The default is 3006.8. */
  readonly version?: string;
  /** What to check. The default is the whole tree. */
  readonly paths?: readonly string[];
}

export interface ExpectedFinding {
  /** `path:line` or `path:line:column`. */
  readonly at: string;
  /** The default is the rule's own. */
  readonly severity?: Severity;
  /** A part of the message. */
  readonly message: string;
  /** A part of the help. */
  readonly help?: string;
}

export interface InvalidCase extends Scenario {
  /** Every finding that the rule must give, in order. */
  readonly findings: readonly ExpectedFinding[];
  /** Each file that the fixes change, as it is afterwards. Needed whenever there are fixes. */
  readonly fixed?: Readonly<Record<string, string>>;
}

/** By name. A rule needs at least one of each. */
export interface RuleCases {
  readonly valid: Readonly<Record<string, Scenario>>;
  readonly invalid: Readonly<Record<string, InvalidCase>>;
}

/** Makes a tester from any framework's `it`. Each case also runs with CRLF and a byte order mark. */
export function ruleTester(it: (name: string, body: () => void) => unknown): (rule: Rule, cases: RuleCases) => void;
