import type { Target } from '../knowledge/target.ts';
import type { Range } from '../source/range.ts';
import type { Span } from '../source/source-file.ts';
import { firstJinjaTag, type JinjaEnvironment } from '../syntax/jinja/index.ts';
import { configDialect, rendererDialect, type Dialect } from '../syntax/yaml/dialect.ts';
import { stringOf, valueOf, type Mapping } from '../syntax/yaml/value.ts';
import { readDocument, STATE_TEMPLATE, type CheckedDocument, type Document, type Role } from '../workspace/document.ts';
import type { OpenedFile } from '../workspace/workspace.ts';
import { behaviourOf } from './behaviour.ts';
import { FATAL } from './consequences.ts';
import type { SetupFinder } from './discovery/setups.ts';

export interface CloudDocument extends CheckedDocument {
  /** False where Salt reads the text as it stands, braces and all. */
  readonly isTemplate: boolean;
  /** Jinja that breaks the file, with nothing in sight to render it. The document is then the rendered one. */
  readonly strayJinja?: { readonly span: Span; readonly certain: boolean };
}

export interface Reading {
  readonly finder: SetupFinder;
  readonly target: Target;
  readonly variant: number;
  /** The global settings, which decide how a map is rendered. */
  readonly globals?: Mapping;
}

const TEMPLATE_PATHS = 'saltenv sls sls_path slscolonpath slsdotpath slspath tpldir tpldot tplfile tplpath'.split(' ');
/** What Salt's Jinja renderer gives a map. No minion is involved, so there are no grains and no pillar. */
const MAP_ENVIRONMENT: JinjaEnvironment = {
  globals: ['salt', 'opts', 'proxy', 'renderers', ...TEMPLATE_PATHS],
  emptyMappings: ['grains', 'pillar'],
  saltFunctions: false,
};
const FOLLOWED_RENDERERS = ['jinja', 'yaml', 'json', 'gpg'];

/** Reads one file as Salt will find it: as it stands, or as a state leaves it. */
export function readCloudDocument(reading: Reading, path: string, role: Role, range?: Range): CloudDocument {
  return role === 'map' ? readMap(reading, path, range) : readConfig(reading, path, role, range);
}

function readConfig({ finder, target, variant }: Reading, path: string, role: Role, range?: Range): CloudDocument {
  const file = finder.project.workspace.open(path);
  const options = { dialect: configDialect(target.version), range, variant };
  const base = { role, onFailure: onFailure(role, target) };
  const asWritten = (): CloudDocument => ({ ...readDocument(file, options), ...base, isTemplate: false });
  const rendered = (): CloudDocument => ({
    ...readDocument(file, { ...options, environment: STATE_TEMPLATE }),
    ...base,
    isTemplate: true,
  });
  if (isErb(file)) return { ...unread(file, 'ERB', options.dialect), ...base, isTemplate: true };
  if (!firstJinjaTag(file.source.text)) return asWritten();

  // A loose file is on its way to somewhere, and whatever takes it there is likely to render it.
  const isRendered = range !== undefined || (finder.isRendered(path) ?? (role === 'loose' || undefined));
  if (isRendered) return rendered();
  const span = breakingJinja(asWritten());
  return span
    ? { ...rendered(), templateProblems: [], strayJinja: { span, certain: isRendered === false } }
    : asWritten();
}

function readMap({ finder, target, variant, globals }: Reading, path: string, range?: Range): CloudDocument {
  const file = finder.project.workspace.open(path);
  const { text } = file.source;
  const { mapsAreJinja } = behaviourOf(target.version);
  const dialect = rendererDialect(target.version);
  const base = { role: 'map' as const, onFailure: onFailure('map', target), isTemplate: true };
  const pipeline = /^#!(?!\/)(.*)/.exec(text)?.[1] ?? stringOf(valueOf(globals, 'renderer')) ?? 'jinja|yaml';
  const renderers = pipeline.split(/[|_]/).map((name) => name.trim());
  const isMako = !mapsAreJinja && /^[ \t]*%|<%|\$\{/m.test(text);
  const foreign = isErb(file) ? 'ERB' : isMako ? 'mako' : renderers.find((name) => !FOLLOWED_RENDERERS.includes(name));
  if (foreign !== undefined || changesJinjaSyntax(globals)) {
    return { ...unread(file, foreign ?? 'the delimiters that jinja_env sets', dialect), ...base };
  }

  const tag = firstJinjaTag(text);
  const byState = tag !== undefined && (range !== undefined || finder.isRendered(path));
  const environment = byState ? STATE_TEMPLATE : renderers.includes('jinja') ? MAP_ENVIRONMENT : undefined;
  const document = { ...readDocument(file, { dialect, environment, range, variant }), ...base };
  if (!tag || byState || mapsAreJinja) return document;
  return { ...document, strayJinja: { span: file.source.span(tag.start, tag.end), certain: true } };
}

function isErb({ source }: OpenedFile): boolean {
  return (
    source.path.endsWith('.erb') || (/\.(?:te?mpl(?:ate)?|tpl|epp)$/.test(source.path) && source.text.includes('<%'))
  );
}

function changesJinjaSyntax(globals: Mapping | undefined): boolean {
  return ['jinja_env', 'jinja_sls_env'].some((name) => {
    const environment = valueOf(globals, name);
    return (
      environment?.kind === 'mapping' && [...environment.entries.keys()].some((key) => /_(?:prefix|string)$/.test(key))
    );
  });
}

function unread(file: OpenedFile, foreignRenderer: string, dialect: Dialect): Document & { foreignRenderer: string } {
  const nothing = { yaml: { duplicates: [] }, templateProblems: [], variants: 1, loaded: false };
  return { ...file, ...nothing, foreignRenderer, dialect, errorConfidence: 'certain' };
}

function onFailure(role: Role, { version }: Target): string {
  if (role === 'map') return 'Salt takes the map as empty and creates nothing';
  if (role === 'main' && behaviourOf(version).exitsOnBrokenMainFile) return FATAL;
  return role === 'loose' ? 'Salt cannot load any of it' : 'Salt skips the whole file';
}

/** In a file that does not parse, the first tag that stands at the start of a line, an item or a value. */
function breakingJinja({ source, yaml }: Document): Span | undefined {
  const match = yaml.error && /^([ \t]*(?:- +){0,20}(?:[^\s#][^#:\n]{0,1024}:[ \t]+)?)\{[{%#].*/m.exec(source.text);
  if (!match) return undefined;
  return source.span(match.index + (match[1]?.length ?? 0), match.index + match[0].trimEnd().length);
}
