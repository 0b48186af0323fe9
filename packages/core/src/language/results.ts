import type { Span } from '../source/source-file.ts';
import type { Documentation } from './documentation.ts';

/** What a completion or a symbol stands for. */
export type Sort =
  | 'option'
  | 'value'
  | 'driver'
  | 'provider'
  | 'profile'
  | 'vm'
  | 'module'
  | 'function'
  | 'argument'
  | 'requisite'
  | 'state'
  | 'sls'
  | 'file'
  | 'folder'
  | 'macro'
  | 'variable';

export interface Completion {
  readonly label: string;
  readonly sort: Sort;
  /** What takes the place of the span: the label, with the dash, quotes and colon that it needs there. */
  readonly text: string;
  readonly detail?: string;
  readonly documentation?: Documentation;
}

export interface Completions {
  /** The word at the cursor. It lies on one line, and may reach beyond the cursor. */
  readonly span: Span;
  /** The most useful first. They are not filtered by what has been typed. */
  readonly items: readonly Completion[];
}

export interface Hover {
  readonly span: Span;
  readonly documentation: Documentation;
}

export interface Definitions {
  /** The name at the cursor. */
  readonly span: Span;
  readonly targets: readonly Span[];
}

export interface Occurrence {
  readonly span: Span;
  readonly isDefinition: boolean;
}

/** Why a rename is not made, as a sentence for the user. */
export interface Refusal {
  readonly refusal: string;
}

export interface Renaming {
  readonly edits: readonly { readonly span: Span; readonly text: string }[];
  /** What the user should look at afterwards. */
  readonly warning?: string;
}

export interface OutlineSymbol {
  readonly name: string;
  readonly sort: Sort;
  readonly detail?: string;
  /** With all that stands under the name. */
  readonly span: Span;
  readonly nameSpan: Span;
  readonly children: readonly OutlineSymbol[];
}
