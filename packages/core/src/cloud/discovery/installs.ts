import { memoize } from '../../collections.ts';
import type { Range } from '../../source/range.ts';
import type { Span } from '../../source/source-file.ts';
import { UNKNOWN_TEXT } from '../../syntax/jinja/index.ts';
import { isTruthy, itemsOf, stringOf, type Entry, type Value } from '../../syntax/yaml/value.ts';
import { readDocument, STATE_TEMPLATE } from '../../workspace/document.ts';
import { ancestors, relative } from '../../workspace/paths.ts';
import { matchesParts } from '../../workspace/wildcard.ts';
import type { OpenedFile } from '../../workspace/workspace.ts';

/** A `file.managed` or `file.recurse` state that writes one of salt-cloud's files. Paths may have unknown parts. */
export interface Install {
  readonly destination: string;
  readonly recursive: boolean;
  /** Paths within the state tree. */
  readonly sources: readonly string[];
  readonly rendered: boolean;
  /** Where the state holds the text itself, under `contents: |`. */
  readonly contents?: Range;
}

const MENTIONS_CLOUD_FILE = /\/cloud(?:\.(?:prov|prof|maps|conf|\{)|["':\s])|["']cloud\.\w+\.d["']/;
const CLOUD_DESTINATION = new RegExp(`(?:/salt|${UNKNOWN_TEXT})/cloud(?:\\.|$)|/cloud\\.(?:prov|prof|maps)`);

export const installsIn = memoize((file: OpenedFile): readonly Install[] => {
  if (!MENTIONS_CLOUD_FILE.test(file.source.text)) return [];
  const installs = new Map<string, Install>();
  for (let variant = 0, variants = 1; variant < variants; variant++) {
    const document = readDocument(file, { dialect: 'salt', environment: STATE_TEMPLATE, variant });
    ({ variants } = document);
    const { value } = document.yaml;
    for (const state of value?.kind === 'mapping' ? value.entries.values() : []) {
      for (const install of readState(state)) installs.set(JSON.stringify(install), install);
    }
  }
  return [...installs.values()];
});

/** Where an install puts the file at `path`, if that is among its sources. */
export function destinationOf(path: string, install: Install): string | undefined {
  const candidates = install.recursive ? ancestors(path).slice(1) : [path];
  const source = candidates.find((candidate) =>
    install.sources.some((each) => matchesParts(candidate, ['', ...`/${each}`.split(UNKNOWN_TEXT)])),
  );
  if (source === undefined) return undefined;
  return install.recursive ? `${install.destination}/${relative(source, path)}` : install.destination;
}

function readState({ name: id, value: body }: Entry): Install[] {
  if (body.kind !== 'mapping') return [];
  return [...body.entries.values()].flatMap(({ name, value }) => {
    const items = itemsOf(value);
    const call = name === 'file' ? `file.${items.map(stringOf).find(Boolean) ?? ''}` : name;
    if (call !== 'file.managed' && call !== 'file.recurse') return [];
    const args = new Map(items.flatMap((item) => (item.kind === 'mapping' ? [...item.entries] : [])));
    const destination = (textOf(args.get('name')?.value) ?? id).replace(/(?<!\/)\/+$/, '');
    if (!CLOUD_DESTINATION.test(destination)) return [];
    const template = args.get('template')?.value;
    const contents = args.get('contents')?.value;
    return {
      destination,
      recursive: call === 'file.recurse',
      sources: itemsOf(args.get('source')?.value).flatMap(sourcePath),
      rendered: template ? isTruthy(template) !== false : value.kind === 'list' && value.open,
      contents: contents && literalBlock(contents.span),
    };
  });
}

function textOf(value: Value | undefined): string | undefined {
  return value?.kind === 'unknown' ? value.text : stringOf(value);
}

function sourcePath(value: Value): string[] {
  const path = /^salt:\/\/([^?]*)/.exec(textOf(value) ?? '')?.[1]?.replace(/(?<!\/)\/+$/, '') ?? '';
  // A source with nothing known about it would match every file.
  return /\w/.test(path) ? [path] : [];
}

/** The lines under a `|`. They are indented alike, so they can be read as YAML just where they stand. */
function literalBlock({ file, start, end }: Span): Range | undefined {
  const firstLine = file.text.indexOf('\n', start) + 1;
  return file.text[start] === '|' && firstLine > 0 && firstLine < end ? { start: firstLine, end } : undefined;
}
