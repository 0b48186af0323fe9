import { releaseThatFixed } from '../knowledge/fixed-issues.ts';
import { lineOf, lookUpRelease } from '../knowledge/releases.ts';
import type { Target } from '../knowledge/target.ts';
import { compareVersions, type Version } from '../knowledge/version.ts';
import { perSource, type SourceFile, type Span } from '../source/source-file.ts';
import { quote } from '../wording/phrases.ts';

/** `# salt-patch: REFERENCE [fixed-in RELEASE[, RELEASE]] [-- REASON]`. */
export interface PatchMarker {
  readonly span: Span;
  /** What is wrong with it, as a clause. The other fields then say nothing. */
  readonly flaw?: string;
  /** The number of the issue or pull request of Salt's that it names. */
  readonly issue?: number;
  /** One release for each line that has the fix. */
  readonly fixedIn: readonly Version[];
}

export interface IssueLink {
  readonly span: Span;
  readonly issue: number;
}

/** What the comments of one file say about code that stands in for Salt's own. */
export interface PatchNotes {
  readonly markers: readonly PatchMarker[];
  /** Outside markers, and each issue once. */
  readonly links: readonly IssueLink[];
}

const MARKER = /salt-patch:(?<=(?:^|[ \t])\{?#-?[ \t]*salt-patch:)([^\r\n]*?)(?=(?<![ \t])[ \t]*(?:-?#\}|\r|$))/gm;
const ISSUE = /(?:https?:\/\/)?(?:github\.com\/)?\bsaltstack\/salt(?:\/(?:issues|pull)\/|#)(\d+)/g;

/** Undefined for a file that speaks neither of a patch nor of Salt's repository. */
export const readPatchNotes = perSource((file): PatchNotes | undefined => {
  if (!/salt(?:-patch:|stack\/salt)/.test(file.text)) return undefined;
  const spanOf = ({ 0: text, index }: RegExpExecArray): Span => file.span(index, index + text.length);
  const markers = Array.from(file.text.matchAll(MARKER), (match) => ({
    span: spanOf(match),
    ...parseMarker(match[1] ?? ''),
  }));
  const seen = new Set(markers.map(({ issue }) => issue));
  const links: IssueLink[] = [];
  for (const match of file.text.matchAll(ISSUE)) {
    const issue = Number(match[1]);
    const isMarked = markers.some(({ span }) => span.start <= match.index && match.index < span.end);
    if (seen.has(issue) || isMarked || !isInComment(file, match.index)) continue;
    seen.add(issue);
    links.push({ span: spanOf(match), issue });
  }
  return { markers, links };
});

function parseMarker(text: string): Omit<PatchMarker, 'span'> {
  const flawed = (flaw: string): Omit<PatchMarker, 'span'> => ({ flaw, fixedIn: [] });
  const [reference = '', keyword, ...written] = (text.split(/\s--(?:\s|$)/)[0] ?? '').match(/[^\s,]+/g) ?? [];
  if (!/^(?:https?:\/\/\S+|[\w.-]+\/[\w.-]+[#@]\w+)$/.test(reference)) {
    return flawed('does not start with a URL or a reference such as saltstack/salt#51869');
  }
  if (keyword !== undefined && keyword !== 'fixed-in') return flawed('has something else where "fixed-in" belongs');
  if (keyword !== undefined && written.length === 0) return flawed('names no release after "fixed-in"');
  const fixedIn = written.map((release) => release.replace(/^v/, ''));
  const unknown = fixedIn.find((release) => !/^[\d.]+$/.test(release) || lookUpRelease(release).kind === 'unknown');
  if (unknown !== undefined) return flawed(`names ${quote(unknown)}, which is not a Salt release`);
  const issue = [...reference.matchAll(ISSUE)][0]?.[1];
  return { fixedIn, issue: issue === undefined ? undefined : Number(issue) };
}

function isInComment(file: SourceFile, offset: number): boolean {
  const { text } = file;
  const line = text.slice(file.lineRange(file.position(offset).line).start, offset);
  if (/(?:^|\s)#/.test(line)) return true;
  if (!file.path.endsWith('.py')) return text.lastIndexOf('{#', offset) > text.lastIndexOf('#}', offset);
  // In a docstring, an odd number of triple quotes has gone before.
  return (text.slice(0, offset).match(/"""|'''/g)?.length ?? 0) % 2 === 1;
}

/** The release since which `target` has had the marker's fix, if it has. The marker's own word comes first. */
export function needlessSince({ fixedIn, issue }: PatchMarker, { version, label, line }: Target): Version | undefined {
  if (fixedIn.length === 0) return issue === undefined ? undefined : releaseThatFixed(issue, version);
  const release = fixedIn.find((each) => lineOf(each) === line) ?? fixedIn.toSorted(compareVersions).at(-1);
  return release !== undefined && compareVersions(label, release) >= 0 ? release : undefined;
}
