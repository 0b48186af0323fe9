import { lazy } from '../../collections.ts';
import type { SourceFile, Span } from '../../source/source-file.ts';
import type { Value } from '../../syntax/yaml/value.ts';
import { isObject } from '../../untyped.ts';
import { readDocument } from '../../workspace/document.ts';
import { itemOffsets, jsonPieces, memberOffsets, openingHostsOffset } from './json-text.ts';
import { MAX_BROKEN_RECORDS, MAX_RECORDS } from './limits.ts';

/** Plain data from an inventory, which can tell where it and its parts stand. */
export interface Located {
  readonly data: unknown;
  readonly place: () => Span;
  /** An item of a list, or the value under a key. */
  part(key: number | string): Located;
  /** Only the place of a part, which costs less to keep for each host. */
  placeOf(key: number | string): () => Span;
}

export type Piece =
  | { readonly kind: 'data'; readonly located: Located }
  | { readonly kind: 'silent'; readonly name: string; readonly span: Span }
  | { readonly kind: 'broken'; readonly message: string; readonly span: Span };

const OUR_YAML = /^(?:(?:hosts|format|hostname):(?: |\r?$)|- +\w+:)/m;
/** Some releases print a missing minion as plain text, even among JSON. */
const SILENT_MINION = /^(\S.*):\r?\n\s+Minion did not return/gm;

/** What a file holds, whether it is JSON, several JSON values among other output, or YAML. */
export function piecesOf(file: SourceFile): Piece[] {
  const mayBeYaml = !/^\s*[{[]/.test(file.text);
  if (mayBeYaml && OUR_YAML.test(file.text) && !/^\{/m.test(file.text)) return [yamlPiece(file)];
  const pieces = withinLimits(fromJson(file));
  if (pieces.length > 0) return pieces;
  const asYaml = yamlPiece(file);
  // An error such as `ssh: connection refused` is valid YAML too.
  const data = asYaml.kind === 'data' ? asYaml.located.data : undefined;
  const holdsResults =
    isObject(data) && Object.values(data).some((part) => isObject(part) || String(part).startsWith('{'));
  return holdsResults || Array.isArray(data) ? [asYaml] : [];
}

/** Stops one past the most records, which is enough to refuse the file. */
function withinLimits(found: Iterable<Piece>): Piece[] {
  const pieces: Piece[] = [];
  let broken = 0;
  for (const piece of found) {
    if (piece.kind === 'broken' && ++broken > MAX_BROKEN_RECORDS) {
      const message = `more than ${MAX_BROKEN_RECORDS.toLocaleString('en')} of its records are not valid JSON`;
      return [{ ...(pieces.find((each) => each.kind === 'broken') ?? piece), message }];
    }
    if (pieces.push(piece) > MAX_RECORDS) break;
  }
  return pieces;
}

function* fromJson(file: SourceFile): Generator<Piece> {
  for (const piece of jsonPieces(file.text)) {
    const { start } = piece;
    if (piece.kind === 'value') {
      yield { kind: 'data', located: new LocatedJson(file, piece.value, () => ({ key: start, value: start })) };
    } else if (piece.kind === 'broken') {
      const message = piece.isCutShort ? 'the JSON that starts here is cut short' : 'invalid JSON';
      yield { kind: 'broken', message, span: file.span(start, start + 1) };
    } else {
      for (const { 1: name = '', index } of piece.text.matchAll(SILENT_MINION)) {
        yield { kind: 'silent', name, span: file.span(start + index, start + index + name.length) };
      }
    }
  }
}

class LocatedJson implements Located {
  private items?: number[];
  private members?: ReturnType<typeof memberOffsets>;

  constructor(
    private readonly file: SourceFile,
    readonly data: unknown,
    private readonly offsets: () => { key: number; value: number } | undefined,
  ) {}

  readonly place = (): Span => this.spanAt(this.offsets()?.key);

  placeOf(key: number | string): () => Span {
    return () => this.spanAt(this.offsetsOf(key)?.key);
  }

  private spanAt(start = 0): Span {
    return this.file.span(start, start + 1);
  }

  part(key: number | string): Located {
    const data = (this.data as Record<number | string, unknown>)[key];
    return new LocatedJson(this.file, data, () => this.offsetsOf(key));
  }

  private offsetsOf(key: number | string): { key: number; value: number } | undefined {
    const { text } = this.file;
    const hosts = key === 'hosts' ? openingHostsOffset(text, this.offsets()?.value ?? 0) : undefined;
    if (hosts !== undefined) return { key: hosts, value: hosts };
    if (typeof key === 'string') return (this.members ??= memberOffsets(text, this.offsets()?.value ?? 0)).get(key);
    const start = (this.items ??= itemOffsets(text, this.offsets()?.value ?? 0))[key] ?? 0;
    return { key: start, value: start };
  }
}

function yamlPiece(file: SourceFile): Piece {
  const { value, error, duplicates } = readDocument({ source: file }, { dialect: 'stock' }).yaml;
  if (error?.overLimit) {
    return { kind: 'broken', message: `${error.message}; split it, or save it as JSON`, span: error.span };
  }
  if (error) return { kind: 'broken', message: `invalid YAML: ${error.message}`, span: error.span };
  const repeated = duplicates[0]?.second;
  if (repeated) return { kind: 'broken', message: 'this key is set twice', span: repeated.key.span };
  return { kind: 'data', located: locatedYaml(value, value && asTyped(value), file.start) };
}

function locatedYaml(value: Value | undefined, data: unknown, span: Span): Located {
  return {
    data,
    place: lazy(() => span.file.span(span.start, Math.min(span.end, span.start + 1))),
    placeOf(key) {
      return this.part(key).place;
    },
    part(key) {
      const entry = value?.kind === 'mapping' ? value.entries.get(String(key)) : undefined;
      const item = value?.kind === 'list' ? value.items[Number(key)] : entry?.value;
      return locatedYaml(item, (data as Record<number | string, unknown>)[key], (entry?.key ?? item)?.span ?? span);
    },
  };
}

/** Scalars stay as they were typed, since YAML would make 34 of the hostname `0042` and 3006.1 of `3006.10`. */
function asTyped(value: Value): unknown {
  switch (value.kind) {
    case 'list':
      return value.items.map(asTyped);
    case 'mapping':
      return Object.fromEntries(
        Array.from(value.entries.values(), ({ key, value: member }) => [asTyped(key), asTyped(member)]),
      );
    case 'null':
    case 'unknown':
      return null;
    default:
      return value.unquoted ?? value.text;
  }
}
