import { escapeGlob, hasWildcard, matchesGlob, unescapeGlob } from './patterns/glob.ts';
import type { ShellState } from './state.ts';
import { isUnknown } from './unknowns.ts';

/** A stretch of an expanded word. A `break` stands between two arguments of `$@`. */
export interface Piece {
  readonly text: string;
  /** Wildcards count in `bare` and `expanded` text; only the latter is split. */
  readonly kind: 'quoted' | 'bare' | 'expanded' | 'break';
}

const BLANKS = ' \t\n';

export function separatorsOf(shell: ShellState): string {
  const separators = shell.variables.get('IFS') ?? BLANKS;
  if (separators !== BLANKS) shell.unknowns.require(separators);
  return separators;
}

export function textOf(pieces: readonly Piece[]): string {
  return pieces.reduce((text, piece) => text + piece.text, '');
}

export function globOf(pieces: readonly Piece[]): string {
  return pieces.reduce((glob, { text, kind }) => glob + (kind === 'quoted' ? escapeGlob(text) : text), '');
}

/** Field splitting, then pathname expansion. */
export function fieldsOf(pieces: readonly Piece[], shell: ShellState): string[] {
  const [only, another] = pieces;
  const separators = separatorsOf(shell);
  if (only && !another && separators === BLANKS && /^[^\s*?[]+$/.test(only.text)) return [only.text];
  return splitFields(pieces, separators).flatMap((field) => {
    const mayMatch = field.some(({ kind, text }) => kind !== 'quoted' && /[*?[]/.test(text));
    return (mayMatch && !shell.hasOption('f') ? matchingPaths(globOf(field), shell) : undefined) ?? textOf(field);
  });
}

function splitFields(pieces: readonly Piece[], separators: string): Piece[][] {
  const fields: Piece[][] = [];
  let field: Piece[] = [];
  // Blanks that ended a field swallow one other separator after them.
  let endedByBlank = false;
  const end = (): void => {
    fields.push(field);
    field = [];
  };
  for (const piece of pieces) {
    const { kind, text } = piece;
    if (kind === 'break') {
      if (field.length > 0) end();
    } else if (kind !== 'expanded') {
      if (kind === 'quoted' || text !== '') field.push(piece);
    } else {
      let start = 0;
      for (let at = 0; at < text.length; at++) {
        if (!separators.includes(text.charAt(at))) continue;
        if (at > start) field.push({ kind, text: text.slice(start, at) });
        start = at + 1;
        const isBlank = BLANKS.includes(text.charAt(at));
        const hadText = field.length > 0;
        if (hadText || (!isBlank && !endedByBlank)) end();
        endedByBlank = isBlank && (hadText || endedByBlank);
      }
      if (start < text.length) field.push({ kind, text: text.slice(start) });
    }
  }
  if (field.length > 0) end();
  return fields;
}

/** Undefined where nothing matches, so that the word stays as it is. */
function matchingPaths(glob: string, shell: ShellState): string[] | undefined {
  if (!hasWildcard(glob) || isUnknown(glob)) return undefined;
  const cut = glob.lastIndexOf('/') + 1;
  const [folder, name] = [unescapeGlob(glob.slice(0, cut)), glob.slice(cut)];
  const names = hasWildcard(glob.slice(0, cut)) ? undefined : shell.files.list(folder || '.', name);
  if (!names) return [shell.unknownText('the files that a wildcard matches')];
  const matching = names.filter(
    (each) => (!each.startsWith('.') || name.startsWith('.')) && matchesGlob(each, name, shell.budget),
  );
  return matching.length === 0 ? undefined : matching.sort().map((each) => folder + each);
}
