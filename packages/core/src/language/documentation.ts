import type { Span } from '../source/source-file.ts';

/** A plain string is our own prose. Whatever a user wrote goes in `code`, so that it is never taken for markup. */
export type Inline = string | { readonly code: string; readonly leadsTo?: Span };

type DocumentationBlock =
  | { readonly kind: 'paragraph'; readonly parts: readonly Inline[] }
  | { readonly kind: 'listing'; readonly language: 'yaml' | 'python'; readonly text: string };

export type Documentation = readonly DocumentationBlock[];

/** Nothing, if a part is missing. */
export function paragraph(...parts: (Inline | undefined)[]): Documentation {
  return parts.every((part) => part !== undefined) ? [{ kind: 'paragraph', parts }] : [];
}

export function listing(language: 'yaml' | 'python', text: string): Documentation {
  return [{ kind: 'listing', language, text }];
}
