import type { VersionRange } from '../knowledge/version.ts';
import type { Platform } from '../knowledge/platforms.ts';
import { looksLikeFlag, parseRequest, type Flag } from './request.ts';
import type { Bootstrap, Traits, Verdict } from './verdict.ts';

/** What the evaluator found of the scripts that Salt has bundled. See `generated-bootstrap.schema.json`. */
export interface BootstrapFacts {
  readonly scripts: readonly ScriptFacts[];
  readonly versionShapes: readonly string[];
  readonly systems: readonly string[];
  readonly tables: readonly string[];
  readonly verdicts: readonly string[];
  readonly names: readonly string[];
}

export interface ScriptFacts extends Traits {
  readonly releases: VersionRange;
  readonly version?: string;
  readonly flags: string;
  readonly plainFlags: string;
  readonly exitingFlags: string;
  readonly conflicts: readonly string[];
  readonly requests: readonly RequestGroup[];
}

export interface RequestGroup {
  readonly type: string;
  readonly versions: string;
  readonly tables: Readonly<Record<string, number>>;
}

export const NO_VERSION = '-';
export const ANY_VERSION = '*';
export const NO_FLAG = 'plain';
export const REFUSED: Verdict = { outcome: 'refused', reason: 'bad-arguments' };

/** `3006.9` and `3006.12` are alike to a script, so both are `3006.N`. */
export function shapeOf(version: string): string {
  return version.replace(/^(v?(?:3\d{3}|20\d\d\.\d+))\.(?:0|[1-9]\d?)$/, '$1.N');
}

/** `-x` alone acts by its value. */
export function flagKey({ letter, value }: Pick<Flag, 'letter' | 'value'>): string {
  return letter === 'x' ? `x ${value ?? ''}` : letter;
}

/** A conflict `NA/Q` refuses a request that has both `-N` and `-A`, unless it has `-Q`. */
export function hasConflict(conflicts: readonly string[], letters: string): boolean {
  const isGiven = (letter: string): boolean => letters.includes(letter);
  return conflicts.some((conflict) => {
    const [given = '', unless = ''] = conflict.split('/');
    return given.split('').every(isGiven) && !unless.split('').some(isGiven);
  });
}

/** A script that is known only by its facts. It answers unknown for whatever those do not settle. */
export class KnownBootstrap implements Bootstrap {
  readonly version: string | undefined;

  constructor(
    private readonly own: ScriptFacts,
    private readonly shared: BootstrapFacts,
  ) {
    this.version = own.version;
  }

  readonly traits = (): Traits => this.own;
  readonly flags = (): string => this.own.flags;

  decide(args: readonly string[], platform: Platform): Verdict {
    const { own, shared } = this;
    const { flags, operands } = parseRequest(args, own.flags);
    const ending = flags.find(({ letter, isKnown }) => !isKnown || own.exitingFlags.includes(letter));
    if (ending) return ending.isKnown ? { outcome: 'refused', reason: 'exits-early' } : REFUSED;
    const letters = flags.map(({ letter }) => letter).join('');
    if (operands.some(looksLikeFlag) || operands.length > 2 || hasConflict(own.conflicts, letters)) return REFUSED;

    const group = this.groupOf(operands);
    // The quick start replaces the type, so one that has no functions may yet get through.
    const isReplaced = letters.includes('Q') && !own.requests.some(({ type }) => type === operands[0]);
    if (group === 'refused') return isReplaced ? undecided('this install type') : REFUSED;
    if (!group) return undecided('this install type and version');
    // Of a flag that is given twice, the last counts.
    const last = [...new Map(flags.map((flag) => [flag.letter, flag])).values()];
    const keys = last.filter(({ letter }) => !own.plainFlags.includes(letter)).map(flagKey);
    const plain = group.tables[NO_FLAG];
    const [table = plain, another] = keys.map((key) => group.tables[key] ?? -1).filter((each) => each !== plain);
    if (another !== undefined || table === undefined || table === -1) return undecided('these flags');

    const cells = shared.tables[table]?.split(' ') ?? [];
    const column = platform.isUsers ? -1 : shared.systems.indexOf(`${platform.os}:${platform.version}`);
    const cell = cells.length === 1 ? cells[0] : cells[column];
    return cell === undefined ? undecided('this platform') : this.verdictAt(Number(cell));
  }

  private groupOf([type = '', version]: readonly string[]): RequestGroup | 'refused' | undefined {
    const groups = this.own.requests.filter((group) => group.type === type);
    // A type dispatches only where the script names it, or a function ends in it.
    if (groups.length === 0) return /^[A-Za-z0-9.-]+$/.test(type) ? 'refused' : undefined;
    const shape = version === undefined ? NO_VERSION : shapeOf(version);
    const wanted = version === undefined ? [shape] : [shape, ANY_VERSION];
    const group = groups.find(({ versions }) => versions.split(' ').some((each) => wanted.includes(each)));
    const isWord = /^[a-z]+$/.test(shape) && !this.shared.versionShapes.some((each) => shape.includes(each));
    return (
      group ?? (version === undefined || isWord || this.shared.versionShapes.includes(shape) ? 'refused' : undefined)
    );
  }

  private verdictAt(index: number): Verdict {
    const [kind, ...numbers] = this.shared.verdicts[index]?.split(' ') ?? [];
    const [install, deps, nearest, ...tried] = numbers.map((number) => this.shared.names[Number(number)]);
    if (kind === 'dispatches') return { outcome: kind, install, deps };
    if (kind === 'unknown') return undecided('this request');
    const names = tried.filter((name) => name !== undefined);
    const reason = kind as Verdict['reason'];
    return { outcome: 'refused', reason, install, deps, nearest, tried: names.length > 0 ? names : undefined };
  }
}

function undecided(what: string): Verdict {
  const detail = `what is known of the bundled script does not cover ${what}; name the script itself to have it read`;
  return { outcome: 'unknown', reason: 'unmodelled', detail };
}
