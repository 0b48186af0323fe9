import { knownReleases, lineOf, lookUpRelease } from '../knowledge/releases.ts';
import { decode } from '../source/decode.ts';
import type { EntryKind, FileSystem } from '../workspace/file-system.ts';
import { basename } from '../workspace/paths.ts';
import { Workspace } from '../workspace/workspace.ts';
import { pinFinder } from './pins.ts';

export interface RevealedRelease {
  /** A value for `salt_version`. Absent where there are no clues, or they disagree. */
  readonly release?: string;
  readonly clues: readonly Clue[];
}

interface Clue {
  /** A release, or a line if `isLine`. */
  readonly version: string;
  readonly isLine: boolean;
  /** Such as "a Python requirement". */
  readonly source: string;
  readonly path: string;
  readonly line: number;
}

/** The release that the files below a folder install. */
export function revealedRelease(fileSystem: FileSystem, folder: string): RevealedRelease {
  const pinsIn = pinFinder();
  const clues = new Workspace(fileSystem).walk(folder, { skip: saysNothing }).flatMap((path) => {
    const text = textOf(fileSystem, path);
    // The bootstrap script names many releases, and installs none by itself.
    if (!/salt|script_args|bootstrap_options/i.test(text) || text.includes('__ScriptVersion=')) return [];
    return pinsIn(path, text)
      .filter(({ version }) => lookUpRelease(version).kind !== 'unknown')
      .map(({ version, isExact, source, line }) => {
        const isLine = !isExact && version === lineOf(version);
        return { version, isLine, source, path, line };
      });
  });
  return { clues, release: agreedRelease(clues) };
}

/** A line agrees with any one release of it. */
function agreedRelease(clues: readonly Clue[]): string | undefined {
  const [line, ...otherLines] = new Set(clues.map(({ version }) => lineOf(version)));
  const [release, ...otherReleases] = new Set(clues.filter(({ isLine }) => !isLine).map(({ version }) => version));
  if (line === undefined || otherLines.length > 0 || otherReleases.length > 0) return undefined;
  if (release !== undefined) return release;
  // As a `salt_version`, 3000 to 3005 would mean the first release of the line.
  const releases = knownReleases().filter((each) => each.line === line);
  return releases[0]?.version === line ? releases.at(-1)?.version : line;
}

/** Prose, samples, data and other people's code speak of releases that the tree does not run. */
function saysNothing(path: string, kind: EntryKind): boolean {
  return kind === 'directory'
    ? /^(?:docs?|examples?|fixtures|_mapdata|unit|vendor|venv|site-packages)$/.test(basename(path))
    : /^(?:\.salt-lint|changelog|readme)|~$|\.(?:md|rst|html|svg|png|jpe?g|pdf|gz|zip|rpm|deb|js|json|log|patch|diff|bak|orig|example|sample)$/i.test(
        basename(path),
      );
}

function textOf(fileSystem: FileSystem, path: string): string {
  try {
    return decode(fileSystem.read(path)).text;
  } catch {
    // What cannot be read reveals nothing, and a lint reports it if it matters.
    return '';
  }
}
