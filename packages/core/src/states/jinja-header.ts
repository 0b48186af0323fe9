import type { SourceFile, Span } from '../source/source-file.ts';

/** A first line that sets Jinja's options for its file. */
export interface JinjaHeader {
  readonly span: Span;
  /** By their names in lower case. */
  readonly options: ReadonlyMap<string, unknown>;
}

/** It may follow a line of renderers, but not that of an interpreter. */
const HEADER = /^(#!(?!\/).*\r?\n)?(#jinja2:(.*))/;

/** Salt passes over a header that is not a JSON object, such as Ansible's. */
export function jinjaHeaderOf(source: SourceFile): JinjaHeader | undefined {
  const [, renderers = '', line, json] = HEADER.exec(source.text) ?? [];
  if (line === undefined || !json?.trimStart().startsWith('{')) return undefined;
  try {
    const entries = Object.entries(JSON.parse(json) as Record<string, unknown>);
    return {
      span: source.span(renderers.length, renderers.length + line.length),
      options: new Map(entries.map(([name, value]) => [name.toLowerCase(), value])),
    };
  } catch {
    return undefined;
  }
}
