import type { SourceFile, Span } from '../source/source-file.ts';

export interface Renderer {
  readonly name: string;
  readonly span: Span;
}

/** What Salt puts an SLS file through. */
export interface Pipeline {
  /** Those that the first line names. */
  readonly named: readonly Renderer[];
  readonly isJinja: boolean;
  /** The first renderer whose result we cannot work out. */
  readonly foreign?: string;
  /** Whether that one gets the file's text, as it is or as Jinja prints it. */
  readonly foreignGetsText?: boolean;
}

/** JSON is read as YAML, and decrypting changes only the text of values. */
const FOLLOWED = ['jinja', 'yaml', 'json', 'gpg', 'nacl', 'aws_kms'];
const OLD_STYLE = /^(yaml|json|yamlex)_(jinja|mako|wempy)$/;

const USUAL: Pipeline = { named: [], isJinja: true };

/** @param configured The `renderer` option. */
export function pipelineOf(source: SourceFile, configured?: string): Pipeline {
  if (configured === undefined && !source.text.startsWith('#!')) return USUAL;
  const line = /^#!(?!\/).*/.exec(source.text)?.[0] ?? '';
  const named = namesIn(line).map(({ name, start, end }) => ({ name, span: source.span(start, end) }));
  const names = (named.length > 0 || configured === undefined ? named : namesIn(`#!${configured}`)).map(
    ({ name }) => name,
  );
  if (names.length === 0) return USUAL;
  const isJinja = names[0] === 'jinja';
  const foreign = names.find((name) => !FOLLOWED.includes(name));
  if (foreign !== undefined) return { named, isJinja, foreign, foreignGetsText: names[isJinja ? 1 : 0] === foreign };
  // Jinja in a file says that the configuration in sight is not the one that renders it.
  const isContradicted = named.length === 0 && !isJinja && /\{[{%#]/.test(source.text);
  const loadsData = names.includes('yaml') || names.includes('json');
  return { named, isJinja, foreign: loadsData && !isContradicted ? undefined : names.join('|') };
}

function namesIn(line: string): { name: string; start: number; end: number }[] {
  return Array.from(line.matchAll(/(?:^#!|\|)\s*([^\s|]+)/g), ({ 0: whole, 1: written = '', index }) => {
    const end = index + whole.length;
    const names = OLD_STYLE.exec(written)?.slice(1).reverse() ?? [written];
    return names.map((name) => ({ name, start: end - written.length, end }));
  }).flat();
}
