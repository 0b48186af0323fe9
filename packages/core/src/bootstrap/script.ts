import { lazy, remember } from '../collections.ts';
import { perSource, SourceFile } from '../source/source-file.ts';
import { evaluate, Unmodelled, withoutUnknowns, type HostFile, type Origin } from '../syntax/shell/evaluate/index.ts';
import { parseShell, walkShell, type Shell } from '../syntax/shell/index.ts';
import { DEPS_VARIABLE, Dispatched, DispatchWatcher, INSTALL_VARIABLE, phaseOf } from './dispatch.ts';
import { traitsOf } from './failures.ts';
import { PlatformHost, type PlatformOrSystem } from './host.ts';
import { builtInPlatforms, type HostFacts, type Platform } from '../knowledge/platforms.ts';
import { describeExit } from './refusal.ts';
import type { Bootstrap, Verdict } from './verdict.ts';

/** How many ways through a script's unknown conditions are tried, in the hope that all end alike. */
const MAX_PATHS = 16;
const MAX_GUESSES = 64;
const CHOICE = new RegExp(`^"?\\$\\{?(?:${INSTALL_VARIABLE}|${DEPS_VARIABLE})\\}?"?$`);
const NO_DISPATCH = 'the script never calls an install function that it has chosen by name';

interface Path {
  readonly verdict: Verdict;
  readonly guesses: readonly boolean[];
  readonly origins: readonly Origin[];
  readonly knowsHost: boolean;
  readonly flags?: string;
}

export const bootstrapScript = perSource((file): BootstrapScript => new BootstrapScript(file));

/** A bootstrap script whose text is at hand. */
export class BootstrapScript implements Bootstrap {
  readonly version: string | undefined;
  /** With Unix line endings, as salt-cloud uploads it. Lines keep their numbers. */
  private readonly source: SourceFile;
  /** The verdicts that were reached before the script looked at the host. */
  private readonly everywhere = new Map<string, Verdict>();

  private readonly bySystem = new WeakMap<HostFacts, Map<string, Verdict | undefined>>();

  constructor(file: SourceFile) {
    this.source = file.text.includes('\r\n') ? new SourceFile(file.path, file.text.replaceAll('\r\n', '\n')) : file;
    this.version = /^__ScriptVersion="?([\w.-]{1,40})/m.exec(file.text)?.[1];
  }

  readonly traits = lazy(() => traitsOf(this.source.text));

  readonly flags = lazy((): string | undefined => {
    const [platform] = builtInPlatforms();
    return platform && !this.defect() ? this.follow([], platform, []).flags : undefined;
  });

  /** What keeps the script from being followed on any platform. */
  readonly defect = lazy((): Verdict | undefined => {
    const { script, errors } = parseShell(this.source);
    const [error] = errors;
    if (error?.overLimit) return this.unknown('too-large', error.message, error.offset);
    if (error) return this.unknown('syntax-error', `syntax error: ${error.message}`, error.offset);
    const seen = { installFunction: false, choice: false };
    walkShell(script, (node) => {
      if (node.type === 'Function') seen.installFunction ||= phaseOf(node.name.value) !== undefined;
      if (node.type === 'Assignment') seen.choice ||= node.name === INSTALL_VARIABLE;
      // A file that it reads in may do either.
      if (node.type === 'Command' && /^(?:\.|source)$/.test(node.name?.text ?? '')) seen.installFunction = true;
      if (node.type === 'Command') seen.choice ||= /^eval$|\$/.test(node.name?.text ?? '');
      return node.type !== 'Word' && !(seen.installFunction && seen.choice);
    });
    if (seen.installFunction && seen.choice) return undefined;
    const { verdict } =
      builtInPlatforms()
        .slice(0, 1)
        .map((platform) => this.follow([], platform, []))[0] ?? {};
    return verdict?.reason === 'endless-loop' ? verdict : this.unknown('no-dispatch', NO_DISPATCH, 0);
  });

  decide(args: readonly string[], platform: Platform): Verdict {
    const key = JSON.stringify([platform.host().sh, args]);
    const settled = this.defect() ?? this.everywhere.get(key);
    if (settled) return settled;

    // The architecture hardly ever matters, so one run that leaves it unknown usually serves for all.
    const { family, host, isUsers } = platform;
    const shared = remember(
      remember(this.bySystem, host(), () => new Map<string, Verdict | undefined>()),
      `${family} ${String(isUsers)} ${key}`,
      () => {
        const path = this.follow(args, { family, host, isUsers }, []);
        const isIndependent = path.knowsHost && path.guesses.length === 0 && path.verdict.reason !== 'unmodelled';
        return isIndependent ? path.verdict : undefined;
      },
    );
    return shared ?? this.explore(args, platform, key);
  }

  /** Follows every way through the unknown conditions, depth first. */
  private explore(args: readonly string[], platform: Platform, key: string): Verdict {
    const first = this.follow(args, platform, []);
    let { verdict, knowsHost } = first;
    for (let [last, count] = [first, 1]; last.guesses.includes(true); count++) {
      const turn = last.guesses.lastIndexOf(true);
      const origin = last.origins[turn];
      last = this.follow(args, platform, [...last.guesses.slice(0, turn), false]);
      knowsHost ||= last.knowsHost;
      if (count < MAX_PATHS && endAlike(last.verdict, first.verdict)) continue;
      verdict = this.unknown('unmodelled', `it depends on ${origin?.what ?? 'the host'}`, origin?.offset ?? 0);
      break;
    }
    if (!knowsHost) this.everywhere.set(key, verdict);
    return verdict;
  }

  /** One run. An unknown condition takes the next of `plan`, and is true once that is used up. */
  private follow(args: readonly string[], platform: PlatformOrSystem, plan: readonly boolean[]): Path {
    const guesses: boolean[] = [];
    const origins: Origin[] = [];
    const watcher = new DispatchWatcher(this.callers(), (origin) => {
      if (origins.length >= MAX_GUESSES) throw new Unmodelled(origin.what, origin.offset);
      origins.push(origin);
      guesses.push(plan[guesses.length] ?? true);
      return guesses.at(-1) ?? true;
    });
    const dialect = /^#!.{0,40}\bbash\b/.test(this.source.text) ? 'bash' : platform.host().sh;
    const host = new PlatformHost(platform, dialect, preparedFor(args));
    const verdict = this.verdictOf(args, host, watcher);
    return { verdict, guesses, origins, knowsHost: host.wasIdentified, flags: watcher.flags };
  }

  private verdictOf(args: readonly string[], host: PlatformHost, watcher: DispatchWatcher): Verdict {
    let run;
    try {
      run = evaluate(parseShell(this.source).script, args, host, watcher);
    } catch (stop) {
      if (stop instanceof Dispatched) return { outcome: 'dispatches', ...watcher.found };
      throw stop;
    }
    const { ending, offset, shell } = run;
    switch (ending.kind) {
      case 'unmodelled':
        return this.unknown('unmodelled', `it depends on ${ending.what}`, offset);
      case 'endless':
        return { ...this.unknown('endless-loop', ending.what, offset), isProved: ending.certain };
      case 'too-large':
        return this.unknown('too-large', ending.what, offset);
      default: {
        if (ending.status === 0 && watcher.settle(shell)) return { outcome: 'dispatches', ...watcher.found };
        const refusal = describeExit(run, watcher, host.wasIdentified);
        if (ending.kind === 'end-of-script' && !refusal.tried) return this.unknown('no-dispatch', NO_DISPATCH, offset);
        return { ...refusal, line: this.source.position(offset).line };
      }
    }
  }

  private readonly callers = lazy((): ReadonlySet<Shell.Statement> => {
    const callsChoice = (statement: Shell.Statement): boolean => {
      const names: string[] = [];
      walkShell(statement, (node) => {
        if (node.type === 'Command') names.push(node.name?.text ?? '');
        return node.type !== 'Function' && node.type !== 'Command';
      });
      return names.some((name) => CHOICE.test(name));
    };
    return new Set(parseShell(this.source).script.commands.filter(callsChoice));
  });

  private unknown(reason: Verdict['reason'], detail: string, offset: number): Verdict {
    const { line } = this.source.position(Math.min(offset, this.source.text.trimEnd().length));
    return { outcome: 'unknown', reason, detail: withoutUnknowns(detail, '...').slice(0, 200), line };
  }
}

function endAlike(left: Verdict, right: Verdict): boolean {
  if (left.outcome !== right.outcome) return false;
  return left.outcome === 'dispatches'
    ? left.install === right.install && left.deps === right.deps
    : left.outcome === 'refused' || left.reason === right.reason;
}

/** Whoever passes `-c` or `-k` has uploaded that folder, and `-V` names one to be made. */
function preparedFor(args: readonly string[]): Map<string, HostFile | 'absent'> {
  const prepared = new Map<string, HostFile | 'absent'>();
  for (const [index, arg] of args.entries()) {
    const [, letter, attached] = /^-[A-Za-z]*?([ckV])(\/.*)?$/.exec(arg) ?? [];
    const path = attached ?? args[index + 1];
    if (letter && path?.startsWith('/')) prepared.set(path, letter === 'V' ? 'absent' : { kind: 'directory' });
  }
  return prepared;
}
