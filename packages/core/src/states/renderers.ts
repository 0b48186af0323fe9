import type { SourceFile, Span } from '../source/source-file.ts';

export interface Renderer {
  readonly name: string;
  readonly span: Span;
}

/** What Salt puts an SLS file through. */
export interface Pipeline {
  /** Those that the first line names. Empty for the default, Jinja and then YAML. */
  readonly named: readonly Renderer[];
  readonly isJinja: boolean;
  /** The first renderer whose result we cannot work out. */
  readonly foreign?: string;
}

/** JSON is read as YAML, and decrypting changes only the text of values. */
const FOLLOWED = ['jinja', 'yaml', 'json', 'gpg', 'nacl', 'aws_kms'];
const OLD_STYLE = /^(yaml|json|yamlex)_(jinja|mako|wempy)$/;

export function pipelineOf(source: SourceFile): Pipeline {
  const line = /^#!(?!\/).*/.exec(source.text)?.[0] ?? '';
  const named = Array.from(line.matchAll(/(?:^#!|\|)\s*([^\s|]+)/g), ({ 0: whole, 1: written = '', index }) => {
    const span = source.span(index + whole.length - written.length, index + whole.length);
    return (OLD_STYLE.exec(written)?.slice(1).reverse() ?? [written]).map((name) => ({ name, span }));
  }).flat();
  if (named.length === 0) return { named, isJinja: true };
  const names = named.map(({ name }) => name);
  const loadsData = names.includes('yaml') || names.includes('json');
  return {
    named,
    isJinja: names[0] === 'jinja',
    foreign: names.find((name) => !FOLLOWED.includes(name)) ?? (loadsData ? undefined : names.join('|')),
  };
}
