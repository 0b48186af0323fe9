import type { ClassicSubjects } from '../classic/model.ts';
import type { CloudSubjects } from '../cloud/model.ts';
import type { IdentitySubjects } from '../identity/model.ts';
import type { PluginSubjects } from '../plugins/model.ts';
import type { Severity } from '../severity.ts';
import type { StateSubjects } from '../states/model.ts';
import type { Fix } from '../source/edits.ts';
import type { ScriptSubjects } from '../scripts/model.ts';
import type { Target } from '../knowledge/target.ts';
import type { Span } from '../source/source-file.ts';
import type { SuppressionSubjects } from '../suppression/review.ts';
import type { Configuration, OptionValue } from '../workspace/configuration.ts';
import type { DocumentSubjects } from '../workspace/document.ts';
import type { ClassicMetadata } from '../workspace/rule-metadata.ts';

/** What a rule reports. It names the thing and says what Salt will do; `help` gives the way out. */
export interface Problem {
  readonly span: Span;
  readonly message: string;
  readonly help?: string;
  /** For a case that is more or less certain than the rule's usual one. */
  readonly severity?: Severity;
  /** Tells apart problems that one rule has with one span. It must not depend on the release. */
  readonly variety?: string;
  /** What suffers from it. When only such a file was asked for, the problem is shown there. */
  readonly affects?: readonly Span[];
  readonly fix?: Fix;
  /** Problems with one cause share this short phrase, under which an upgrade report groups and counts them. */
  readonly topic?: string;
  /** The package that would bring back what is missing, such as `saltext-vault`. */
  readonly extension?: string;
  /** The upstream report or source. */
  readonly link?: string;
}

export type Options = Readonly<Record<string, OptionValue>>;

export interface RuleContext<RuleOptions extends Options = Options> {
  readonly target: Target;
  /** "Salt 3006.9", or just "Salt" when the user named no release. */
  readonly salt: string;
  readonly configuration: Configuration;
  readonly options: RuleOptions;
  readonly report: (problem: Problem) => void;
  /** `path:line`, for mentioning another place in a message. */
  readonly where: (span: Span) => string;
  /** A path as the user would type it. */
  readonly pathOf: (path: string) => string;
}

/** What a rule can ask to see, by the name of the method that gets it. */
export interface Subjects
  extends
    DocumentSubjects,
    ClassicSubjects,
    CloudSubjects,
    IdentitySubjects,
    PluginSubjects,
    ScriptSubjects,
    StateSubjects,
    SuppressionSubjects {}

export type Visitors<RuleOptions extends Options = Options> = {
  readonly [Name in keyof Subjects]?: (subject: Subjects[Name], context: RuleContext<RuleOptions>) => void;
};

export type Rule<RuleOptions extends Options = Options> = {
  /** `family/what-is-wrong`, or the number that the rule has in the Python salt-lint. */
  readonly id: string;
  readonly summary: string;
  readonly severity: Severity;
  /** Words by which it can be selected or skipped, besides its id and its family. */
  readonly tags?: readonly string[];
  readonly classic?: ClassicMetadata;
  /** Its findings stand for something that could not be judged, which an upgrade report lists apart. */
  readonly marksBlindSpot?: boolean;
  readonly options?: {
    readonly [Name in keyof RuleOptions]: { readonly default: RuleOptions[Name]; readonly description: string };
  };
} & Visitors<RuleOptions>;

/** Checks a rule against its own options. The engine fills those in from their declarations, so the cast holds. */
export function defineRule<RuleOptions extends Options = Options>(rule: Rule<RuleOptions>): Rule {
  return rule as unknown as Rule;
}
