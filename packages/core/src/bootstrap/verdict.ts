import type { Platform } from '../knowledge/platforms.ts';

export type RefusalReason =
  | 'bad-arguments'
  | 'undetected'
  | 'end-of-life'
  | 'no-deps-function'
  | 'no-install-function'
  | 'exits-early'
  | 'shell-error'
  | 'other';

export type UnknownReason = 'syntax-error' | 'no-dispatch' | 'endless-loop' | 'too-large' | 'unmodelled';

/** How far a script gets on one platform with one request. */
export interface Verdict {
  readonly outcome: 'dispatches' | 'refused' | 'unknown';
  readonly reason?: RefusalReason | UnknownReason;
  /** The functions that the lookup found, even where the script then refused. */
  readonly install?: string;
  readonly deps?: string;
  /** Where the script refused, or what could not be followed. */
  readonly line?: number;
  /** In our words, for what `reason` alone does not tell. It never holds an argument. */
  readonly detail?: string;
  /** What the script prints as it refuses. It may hold any argument. */
  readonly said?: string;
  /** The names that the failed lookup tried, and the defined function that is most like them. */
  readonly tried?: readonly string[];
  readonly nearest?: string;
  /** For an endless loop: it is proved, and did not merely outlast the budget. */
  readonly isProved?: boolean;
}

/** What decides the failures that come after dispatch. */
export interface Traits {
  /** Where Salt's packages come from. */
  readonly packageHost?: string;
  /** The versions that it takes for a series of releases, where it has a list of them. */
  readonly series?: readonly string[];
  /** The names of the marks in `bootstrap-failures.json` that it has. */
  readonly marks: readonly string[];
}

/** A bootstrap script, known by its text or by facts about it. */
export interface Bootstrap {
  /** The version that it declares. Only a label: forks and edited copies keep it. */
  readonly version: string | undefined;
  readonly traits: () => Traits;
  /** Its flags, as an option string of `getopts`. */
  readonly flags: () => string | undefined;
  decide(args: readonly string[], platform: Platform): Verdict;
}

const REFUSALS: Readonly<Record<string, string>> = {
  'bad-arguments': 'refuses these arguments',
  undetected: 'cannot tell which system it is on',
  'end-of-life': 'refuses the system as past its end of life',
  'no-deps-function': 'finds no dependency function',
  'no-install-function': 'finds no install function',
  'exits-early': 'exits without installing anything',
  'shell-error': 'is stopped by the shell',
  other: 'refuses the request on this system',
} satisfies Record<RefusalReason, string>;

/** A clause with the script as its subject, for a refusal. */
export function refusalText({ reason = 'other', detail }: Verdict): string {
  return `${REFUSALS[reason] ?? reason}${detail === undefined ? '' : ` (${detail})`}`;
}

export function lacksFunction({ reason }: Verdict): boolean {
  return reason === 'no-deps-function' || reason === 'no-install-function';
}
