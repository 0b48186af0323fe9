// This file is the package's promise, and is shipped as it is. `../index.ts` holds the engine to it.

export type Severity = 'info' | 'warning' | 'error';

/** Offsets into a file's text, in UTF-16 units. `end` is exclusive. */
export interface Range {
  readonly start: number;
  readonly end: number;
}

export interface Span extends Range {
  readonly file: SourceFile;
}

export interface SourceFile {
  /** Absolute, with forward slashes. */
  readonly path: string;
  /** Without a byte order mark, and with its own line ends. */
  readonly text: string;
  /** Where to report something that concerns the whole file. */
  readonly start: Span;
  span(start: number, end: number): Span;
  /** Lines and columns count from 1. */
  position(offset: number): { readonly line: number; readonly column: number };
}

interface ScalarOf<Kind extends string, Type> {
  readonly kind: Kind;
  readonly value: Type;
  /** What Python's `str` makes of the value. */
  readonly text: string;
  readonly span: Span;
}

export type Scalar =
  | ScalarOf<'string' | 'date', string>
  | ScalarOf<'integer' | 'float', number>
  | ScalarOf<'boolean', boolean>
  | ScalarOf<'null', null>;

/** A value that only rendering can tell. It may turn out to be of any type. */
export interface Unknown {
  readonly kind: 'unknown';
  readonly span: Span;
}

export interface List {
  readonly kind: 'list';
  readonly items: readonly Value[];
  /** A template may add or leave out items. */
  readonly open: boolean;
  readonly span: Span;
}

export interface Mapping {
  readonly kind: 'mapping';
  readonly entries: ReadonlyMap<string, Entry>;
  /** There may be keys that cannot be seen, so nothing is certain to be missing. */
  readonly open: boolean;
  readonly span: Span;
}

export interface Entry {
  readonly name: string;
  readonly key: Scalar | Unknown;
  readonly value: Value;
}

/** YAML data as Salt sees it. */
export type Value = Scalar | Unknown | List | Mapping;

/** One state function under one ID. */
export interface Declaration {
  readonly id: string;
  readonly idSpan: Span;
  readonly module: string;
  readonly function?: string;
  readonly functionSpan: Span;
  readonly arguments: readonly Entry[];
  /** There may be arguments that cannot be seen. */
  readonly open: boolean;
  /** It stands under `extend`. */
  readonly isExtension: boolean;
}

export interface Sls {
  readonly file: { readonly source: SourceFile };
  /** Its data, once for each way in which its Jinja conditions can turn out. */
  readonly data: readonly Mapping[];
  /** Those of all its branches. */
  readonly declarations: readonly Declaration[];
}

/** A provider, a profile or a VM of salt-cloud. */
export interface CloudItem {
  readonly name: string;
  readonly nameSpan: Span;
  /** With all that it inherits. Each entry knows the file that it came from. */
  readonly settings: Mapping;
}

/** What a rule can ask to see, by the name of the method that gets it. */
export interface Subjects {
  /** Each SLS file that Salt takes for states. */
  stateFile: { readonly sls: Sls };
  /** Each SLS file of any kind: also pillars, top files and reactors. */
  sls: { readonly sls: Sls };
  /** Each YAML file, salt-cloud's and the daemons' included. `value` is absent where it does not load. */
  document: { readonly source: SourceFile; readonly yaml: { readonly value?: Value } };
  /** The text of each SLS file and Jinja template, once whatever the releases. */
  text: { readonly source: SourceFile };
  /** Each file of a state tree that Salt renders as Jinja. */
  template: { readonly file: { readonly source: SourceFile } };
  /** Each bootstrap or deploy script. */
  script: { readonly file: { readonly source: SourceFile } };
  /** Each set of salt-cloud files, as the release loads it. */
  cloud: {
    providers(): { readonly all: readonly CloudItem[] };
    profiles(): { readonly all: readonly CloudItem[] };
    /** What could be launched, from a profile or from a map. */
    machines(): readonly CloudItem[];
  };
}

/** Replaces a range of the text. Line breaks in `text` are written as the file has them. */
export interface Edit extends Range {
  readonly text: string;
}

export interface Problem {
  readonly span: Span;
  readonly message: string;
  /** The way out. */
  readonly help?: string;
  /** For a case that is more or less grave than the rule's usual one. */
  readonly severity?: Severity;
  /** Tells apart problems that one rule has at one place; without it they count as one. */
  readonly variety?: string;
  readonly link?: string;
  /** Edits to the file of `span`. An `unsafe` fix may change what the file means, so the user must ask for it. */
  readonly fix?: { readonly edits: readonly Edit[]; readonly unsafe?: boolean };
}

export type Options = Readonly<Record<string, boolean | readonly string[]>>;

export interface RuleContext<RuleOptions extends Options = Options> {
  /** The release, such as `3006.9`, and its line, such as `3006`. */
  readonly target: { readonly version: string; readonly line: string };
  readonly options: RuleOptions;
  readonly report: (problem: Problem) => void;
  /** `path:line`, for mentioning another place in a message. */
  readonly where: (span: Span) => string;
}

export type Rule<RuleOptions extends Options = Options> = {
  readonly id: `custom/${string}`;
  readonly summary: string;
  readonly severity: Severity;
  readonly tags?: readonly string[];
  readonly options?: {
    readonly [Name in keyof RuleOptions]: { readonly default: RuleOptions[Name]; readonly description: string };
  };
} & {
  readonly [Name in keyof Subjects]?: (subject: Subjects[Name], context: RuleContext<RuleOptions>) => void;
};

/** Returns the rule. It is there for the types. */
export function defineRule<RuleOptions extends Options = Options>(rule: Rule<RuleOptions>): Rule;

/** The value under a key, if `mapping` is a mapping and has that key. */
export function valueOf(mapping: Value | undefined, name: string): Value | undefined;

/** A list's items, or the value alone: for settings that take one or several. */
export function itemsOf(value: Value | undefined): readonly Value[];

/** A value as a message should name it, which leaves out secrets. */
export function describe(value: Value): string;

/** A name in quotes, with a mark for any part that only rendering can tell. */
export function quote(name: string): string;

export interface LintOptions {
  /** Files or folders. The default is `cwd`. */
  readonly paths?: readonly string[];
  /** What all paths count from, in the options and in the report. The default is the working directory. */
  readonly cwd?: string;
  /** Text to check in place of a file's own, by path. The file need not exist. */
  readonly texts?: Readonly<Record<string, string>>;
  readonly saltVersion?: string;
  readonly python?: 2 | 3;
  /** Use this file instead of the nearest `.salt-lint`. */
  readonly config?: string;
  /** Takes the place of `baseline` in the configuration. False uses none. */
  readonly baseline?: string | false;
  /** Run beside the built-in ones. */
  readonly customRules?: readonly Rule[];
  /** False also checks what git ignores. */
  readonly gitignore?: boolean;
  /** False does not run ShellCheck. */
  readonly shellcheck?: boolean;
}

/** As in `--format json`. Lines and columns count from 1. */
export interface Finding {
  readonly rule: string;
  readonly severity: Severity;
  readonly file: string;
  readonly line: number;
  readonly column: number;
  readonly endLine: number;
  readonly endColumn: number;
  readonly message: string;
  readonly help?: string;
  readonly link?: string;
}

export interface LintReport {
  readonly findings: readonly Finding[];
  /** Those that were checked. */
  readonly files: readonly string[];
  readonly releases: readonly string[];
  /** What the command would say on stderr about the run itself. */
  readonly notices: readonly string[];
}

/** Checks files as the command does, and writes none. It rejects where the command would exit with 1. */
export function lint(options?: LintOptions): Promise<LintReport>;

export {};
