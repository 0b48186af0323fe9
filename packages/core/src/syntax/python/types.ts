import type { Span } from '../../source/source-file.ts';

/** One `try` statement. */
export interface Attempt {
  /** The exceptions that it handles without raising again. A bare `except` is `BaseException`. */
  readonly handles: ReadonlySet<string>;
  /** Its handlers do no more than set flags to `False`, so nothing takes the place of what failed. */
  readonly onlySetsFlags: boolean;
  /** Those of its own block. */
  readonly imports: Import[];
}

/** What decides whether a piece of code runs, and whether its failure matters. */
export interface Surroundings {
  /** The `try` blocks around it, within its function. */
  readonly attempts: readonly Attempt[];
  /** It is in a handler or the `else` of this statement. */
  readonly follows?: { readonly attempt: Attempt; readonly when: 'failed' | 'succeeded' };
  /** A test of a version or of what exists stands before it, or it runs only in a script. */
  readonly isGuarded: boolean;
  /** A test of the platform or of a grain stands before it. */
  readonly isForSomeHosts: boolean;
  readonly inFunction: boolean;
}

export interface Located {
  readonly span: Span;
  readonly surroundings: Surroundings;
}

export interface Import extends Located {
  /** `a.b` for both `import a.b` and `from a import b`. */
  readonly name: string;
}

/** A name or a chain of attributes that does not start from one of the file's own variables. */
export interface Reference extends Located {
  /** As in the source, without white space. */
  readonly written: string;
  /** With the import that it starts from spelt out; undefined if it does not start from one. */
  readonly name?: string;
  /** The imports that may have bound its first name. */
  readonly origins: readonly Import[];
  readonly isAssigned: boolean;
  /** Only where it starts from an import. */
  readonly call?: Call;
}

export interface Call {
  readonly keywords: ReadonlyMap<string, Span>;
  /** It passes `**` arguments. */
  readonly spreads: boolean;
  /** One of its arguments is a literal number or boolean. */
  readonly hasNumberOrBoolean: boolean;
  /** Only the truth of its result is used. */
  readonly isTested: boolean;
  /** Where the last argument ends, if there is one. */
  readonly argumentsEnd?: number;
}

/** `__salt__['cmd.run']`. The span is that of the key. */
export interface Lookup extends Located {
  readonly table: string;
  readonly key: string;
  readonly call?: Call;
}

/** `.iteritems()` on anything. The span is that of the name. */
export interface MethodCall extends Located {
  readonly name: string;
  readonly call: Call;
}

export type OldSyntax =
  'print' | 'exec' | 'except-comma' | 'raise-comma' | 'octal' | 'long' | 'not-equal' | 'ur' | 'backticks';

export interface PythonFile {
  readonly imports: readonly Import[];
  readonly references: readonly Reference[];
  readonly lookups: readonly Lookup[];
  readonly methodCalls: readonly MethodCall[];
  /** Syntax that only Python 2 has. */
  readonly oldSyntax: readonly { readonly kind: OldSyntax; readonly span: Span }[];
  /** Every name that the file binds, in any scope. `*` stands for those of a star import. */
  readonly bound: ReadonlySet<string>;
  /** Why none of it was read, as a clause. */
  readonly limit?: string;
}
