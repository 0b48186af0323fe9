import { groupBy } from '../collections.ts';
import { applyFixes } from '../source/edits.ts';
import { decode } from '../source/decode.ts';
import type { FileSystem } from '../workspace/file-system.ts';
import { OverlayFileSystem } from '../workspace/overlay.ts';
import { basename, dirname, isWithin, join, relative } from '../workspace/paths.ts';
import type { Finding } from './finding.ts';
import type { Request } from './run.ts';

export interface FixedFile {
  readonly path: string;
  /** Both texts are as on disk, with their byte order mark and line ends. */
  readonly before: string;
  readonly after: string;
  readonly fixes: number;
  readonly mendsError: boolean;
}

export interface FixPlan {
  readonly files: readonly FixedFile[];
  readonly notices: readonly string[];
}

interface FixManner {
  readonly unsafe: boolean;
  /** The plan is for the disk, where a link must not lead a fix out of the paths given. */
  readonly confined?: boolean;
}

/** Gives the findings for the files as a file system has them. */
type Check = (fileSystem: FileSystem) => readonly Finding[];

/** One fix may uncover the next, but never this many in a row. */
const MAX_PASSES = 10;
const BYTE_ORDER_MARK = '\uFEFF';

/** Works out the fixed text of each file, checking again after each pass. It writes nothing. */
export function planFixes(request: Request, check: Check, { unsafe, confined = false }: FixManner): FixPlan {
  const { fileSystem, cwd } = request;
  const files = new Map<string, FixedFile>();
  const refused = new Map<string, string>();
  const checkFixed = (): readonly Finding[] => {
    const overlay = new OverlayFileSystem(fileSystem);
    for (const { path, after } of files.values()) overlay.set(path, after);
    return check(overlay);
  };

  let findings = checkFixed();
  const brokenBefore = filesWithSyntaxErrors(findings);
  for (let pass = 0; pass < MAX_PASSES; pass++) {
    const fixable = groupBy(findings, ({ fix, span: { file } }) =>
      fix && (unsafe || !fix.unsafe) && !refused.has(file.path) ? file.path : undefined,
    );
    if (fixable.size === 0) break;
    for (const [path, group] of fixable) {
      const obstacle = files.has(path) ? undefined : obstacleTo(path, request, confined);
      if (obstacle === undefined) files.set(path, withFixes(files.get(path) ?? untouched(path, fileSystem), group));
      else refused.set(path, obstacle);
    }
    findings = checkFixed();
    for (const path of filesWithSyntaxErrors(findings)) {
      if (!brokenBefore.has(path) && files.delete(path)) {
        // A fix may also bring to light an error that a template's tag had left in doubt.
        refused.set(path, 'it would have a syntax error after its fixes');
      }
    }
  }
  return {
    files: [...files.values()].filter(({ before, after }) => before !== after),
    notices: Array.from(refused, ([path, reason]) => `${relative(cwd, path)} was not fixed: ${reason}`),
  };
}

function obstacleTo(path: string, { fileSystem, paths }: Request, confined: boolean): string | undefined {
  if (decode(fileSystem.read(path)).foreignEncoding) return 'it is not UTF-8';
  if (!confined) return undefined;
  // A folder is given with all that it leads to. A file is not, as a wildcard names links along with the rest.
  const placeOf = (given: string): string =>
    fileSystem.kind(given) === 'directory'
      ? fileSystem.realPath(given)
      : join(fileSystem.realPath(dirname(given)), basename(given));
  const real = fileSystem.realPath(path);
  // Its own path goes first, since a hook may give thousands.
  return [...paths.filter((given) => given === path), ...paths].some((given) => isWithin(real, placeOf(given)))
    ? undefined
    : 'it is a link to a file outside the paths given';
}

function untouched(path: string, fileSystem: FileSystem): FixedFile {
  const text = new TextDecoder('utf-8', { ignoreBOM: true }).decode(fileSystem.read(path));
  return { path, before: text, after: text, fixes: 0, mendsError: false };
}

function withFixes(file: FixedFile, findings: readonly Finding[]): FixedFile {
  // Offsets count from after the mark.
  const mark = file.after.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK : '';
  const { text, applied } = applyFixes(
    file.after.slice(mark.length),
    findings.flatMap(({ fix }) => fix ?? []),
  );
  const mendsError = file.mendsError || findings.some(({ severity }) => severity === 'error');
  return { ...file, after: mark + text, fixes: file.fixes + applied, mendsError };
}

function filesWithSyntaxErrors(findings: readonly Finding[]): Set<string> {
  return new Set(
    findings.filter(({ rule }) => /\/(?:syntax-error|duplicate-key)$/.test(rule)).map(({ span }) => span.file.path),
  );
}
