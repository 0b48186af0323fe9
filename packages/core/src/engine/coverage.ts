import { bundledBootstrap } from '../bootstrap/bundled.ts';
import { failuresAfterDispatch, type Failure } from '../bootstrap/failures.ts';
import { allPlatforms, isMaintained, supportOf, type Platform, type Support } from '../knowledge/platforms.ts';
import { splitRequest } from '../bootstrap/request.ts';
import { bootstrapScript } from '../bootstrap/script.ts';
import type { Bootstrap, Verdict } from '../bootstrap/verdict.ts';
import { supportedTargets, type Target } from '../knowledge/target.ts';
import { SetupError } from '../setup-error.ts';
import { joinWords, quote } from '../wording/phrases.ts';
import { nearestName } from '../wording/suggest.ts';
import { configurationFor } from './nearest-configuration.ts';
import { dirname, relative } from '../workspace/paths.ts';
import { Run, type Outcome, type Request } from './run.ts';

export interface CoverageRequest extends Omit<Request, 'paths'> {
  /** Absolute. Without it, the script that the release bundles is described. */
  readonly script?: string;
  readonly against?: string;
  /** As `OS:VERSION:ARCH`, or a start of that. None means all. */
  readonly platforms: readonly string[];
  /** Each is a script's whole argument string. */
  readonly requests: readonly string[];
  readonly saltVersion?: string;
  /** As `YYYY-MM-DD`. */
  readonly today: string;
}

export interface CoverageRow {
  readonly platform: Platform;
  readonly request: string;
  readonly verdict: Verdict;
  /** What the script of `against` does. */
  readonly before?: Verdict;
  /** For each of the result's releases. */
  readonly support: readonly Support[];
  readonly maintained: boolean | undefined;
  readonly failures: readonly Failure[];
  /** It does not dispatch, though it was asked for or Salt supports it. */
  readonly isFinding: boolean;
}

export interface CoverageChange {
  readonly kind: 'gained' | 'lost' | 'changed' | 'undecided';
  readonly row: CoverageRow;
}

export interface ScriptSummary {
  /** Relative to the working directory; absent for a bundled script. */
  readonly path?: string;
  readonly bundledWith?: string;
  readonly version?: string;
  /** What keeps it from being followed on any platform. */
  readonly defect?: Verdict;
}

export interface CoverageResult extends Pick<Outcome, 'notices' | 'failures'> {
  readonly script: ScriptSummary;
  readonly against?: ScriptSummary;
  readonly releases: readonly string[];
  readonly today: string;
  readonly rows: readonly CoverageRow[];
  readonly changes: readonly CoverageChange[];
}

interface Subject {
  readonly script: Bootstrap;
  readonly summary: ScriptSummary;
}

export function coverage(request: CoverageRequest): CoverageResult {
  const { cwd, today } = request;
  const run = new Run({ ...request, paths: [] });
  const folder = request.script === undefined ? cwd : dirname(request.script);
  const configuration = configurationFor(run.workspace, [folder, cwd], request);
  const named = request.saltVersion ?? configuration.saltVersion;
  const targets = named === undefined ? supportedTargets() : [run.target(named)];
  const [own, releases] =
    request.script === undefined
      ? [bundledWith(targets, run), targets.slice(-1)]
      : [readScript(request.script, run, request), targets];
  const old = request.against === undefined ? undefined : readScript(request.against, run, request);

  const requests = [...new Set(request.requests.length > 0 ? request.requests : [''])].map(
    (text) => [text, wordsOf(text)] as const,
  );
  const rows = choosePlatforms(request.platforms, allPlatforms(configuration.platforms)).flatMap((platform) => {
    const support = releases.map(({ version }) => supportOf(platform, version));
    const matters = request.platforms.length > 0 || support.includes('supported');
    return requests.map(([text, words]): CoverageRow => {
      const verdict = own.script.decide(words, platform);
      const dispatches = verdict.outcome === 'dispatches';
      return {
        platform,
        request: text,
        verdict,
        before: old?.script.decide(words, platform),
        support,
        maintained: isMaintained(platform, today),
        failures: dispatches ? failuresAfterDispatch(own.script, words, platform) : [],
        isFinding: !dispatches && (matters || own.summary.defect !== undefined),
      };
    });
  });
  const { notices, failures } = run.outcome();
  return {
    notices,
    failures,
    script: own.summary,
    against: old?.summary,
    releases: releases.map(({ label, line }) => (named === undefined && releases.length > 1 ? line : label)),
    today,
    rows,
    changes: rows.flatMap(changeOf),
  };
}

function changeOf(row: CoverageRow): CoverageChange[] {
  const { before, verdict } = row;
  if (!before) return [];
  const outcomes = [before.outcome, verdict.outcome];
  if (outcomes.includes('unknown')) return [{ kind: 'undecided', row }];
  if (before.outcome !== verdict.outcome) return [{ kind: verdict.outcome === 'refused' ? 'lost' : 'gained', row }];
  const isSame = verdict.outcome === 'refused' || (before.install === verdict.install && before.deps === verdict.deps);
  return isSame ? [] : [{ kind: 'changed', row }];
}

function bundledWith(targets: readonly Target[], run: Run): Subject {
  const { label = '', version = '' } = targets.at(-1) ?? {};
  if (targets.length > 1) run.notify(`describing the script of Salt ${label}; pass --salt-version for another release`);
  const script = bundledBootstrap(version);
  if (script) return { script, summary: { bundledWith: label, version: script.version } };
  throw new SetupError(`nothing is known of the bootstrap script of Salt ${label}, which predates 2016; name a script`);
}

function readScript(absolute: string, run: Run, { cwd, fileSystem }: CoverageRequest): Subject {
  const path = relative(cwd, absolute);
  if (!run.workspace.kind(absolute)) throw new SetupError(`${path}: no such file`);
  const { source, unreadable, foreignEncoding } = run.workspace.open(absolute);
  if (unreadable !== undefined) throw new SetupError(`cannot read ${path}: ${unreadable}`);
  if (foreignEncoding?.kind === 'binary') throw new SetupError(`${path} is a binary file, not a shell script`);
  if (foreignEncoding?.kind === 'utf-16') {
    throw new SetupError(`${path} is in UTF-16, which sh cannot run; save it as UTF-8`);
  }
  if (source.text.includes('\r\n')) {
    run.notify(
      `${path} has Windows line endings, so sh fails on it at once; the rows are for the script with Unix ones, as salt-cloud uploads it`,
    );
  }
  const [first, second, third] = fileSystem.read(absolute);
  if (first === 0xef && second === 0xbb && third === 0xbf) {
    run.notify(
      `${path} starts with a byte order mark, which hides its #! line: sh reports that line as not found and goes on`,
    );
  }
  const script = bootstrapScript(source);
  const defect = script.defect();
  if (defect) run.notify(`${path}:${defect.line ?? 1}: ${defect.detail ?? ''}`);
  return { script, summary: { path, version: script.version, defect } };
}

function wordsOf(text: string): readonly string[] {
  const split = splitRequest(text);
  if (split.kind === 'words') return split.words;
  const fault = split.kind === 'malformed' ? split.error : 'it holds an expansion, a redirection or a second command';
  throw new SetupError(`a --request cannot be split into arguments: ${fault}`);
}

function choosePlatforms(written: readonly string[], platforms: readonly Platform[]): readonly Platform[] {
  if (written.length === 0) return platforms;
  const chosen = written.flatMap((name) => {
    const matching = platforms.filter(({ id }) => `${id}:`.startsWith(`${name}:`));
    if (matching.length === 0) throw new SetupError(`unknown platform ${quote(name)}; ${hintFor(name, platforms)}`);
    return matching;
  });
  return [...new Set(chosen)];
}

function hintFor(name: string, platforms: readonly Platform[]): string {
  const [os = '', version] = name.split(':');
  const ofSystem = platforms.filter((platform) => platform.os === os);
  const ofVersion = ofSystem.filter((platform) => platform.version === version);
  const list = (names: readonly string[]): string => joinWords([...new Set(names)]);
  const nearest = nearestName(os, new Set(platforms.map((platform) => platform.os)));
  const known =
    ofVersion.length > 0
      ? `its architectures are ${list(ofVersion.map(({ architecture }) => architecture))}`
      : ofSystem.length > 0
        ? `the versions of ${os} are ${list(ofSystem.map((platform) => platform.version))}`
        : nearest === undefined
          ? `the systems are ${list(platforms.map((platform) => platform.os))}`
          : `the nearest system is ${nearest}`;
  return `${known}. Others can be added under \`platforms\` in .salt-lint`;
}
