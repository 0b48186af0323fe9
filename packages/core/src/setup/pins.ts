import { parseRequest } from '../bootstrap/request.ts';
import { basename } from '../workspace/paths.ts';

/** A place where a tree says which Salt to install. */
export interface Pin {
  /** As written, such as `3006.9` or `3006`. */
  readonly version: string;
  /** It asks for that very release. `salt==3004` does, while a repository for 3004 also brings 3004.2. */
  readonly isExact: boolean;
  readonly source: string;
  readonly line: number;
}

interface Line {
  readonly text: string;
  /** The lines above it, the nearest first. */
  readonly above: () => readonly string[];
}

type Reader = (line: Line) => { version: string; isExact?: boolean } | undefined;

const VERSION = String.raw`v?(?<version>(?:3\d{3}|20(?:1[4-9])\.\d+)(?:\.\d+)*)(?<open>\.?[*x])?(?![a-z\d]|\.\d)`;
const PACKAGE = String.raw`salt-(?:minion|master|common|cloud|api|ssh|syndic)`;
/** The options of bootstrap-salt.sh that take a value. */
const BOOTSTRAP_OPTIONS = 'c:g:x:k:s:A:i:p:H:J:j:R:';
const MAX_LINE_LENGTH = 2000;
const MAX_LINES_ABOVE = 200;

/** Gives the function that finds a file's pins. It reads lines, since they are in files of a dozen languages. */
export function pinFinder(): (path: string, text: string) => Pin[] {
  const [anywhere, inStates] = [generalReaders(), stateReaders()];
  return (path, text) => {
    const readers = Object.entries(basename(path).endsWith('.sls') ? { ...anywhere, ...inStates } : anywhere);
    const lines = text
      .split('\n')
      .map((line) => line.slice(0, MAX_LINE_LENGTH).replace(/(?:^|\s)(?:\{?#|\/\/ ).*/s, ''));
    return lines.flatMap((line, index) => {
      if (!/3\d{3}|201\d\./.test(line)) return [];
      const above = (): string[] => lines.slice(Math.max(0, index - MAX_LINES_ABOVE), index).reverse();
      for (const [source, read] of readers) {
        const found = read({ text: line, above });
        if (found) return { isExact: false, ...found, source, line: index + 1 };
      }
      return [];
    });
  };
}

function generalReaders(): Record<string, Reader> {
  const aptPin = matching(String.raw`Pin: version ${VERSION}`);
  return {
    'bootstrap arguments': bootstrapArguments,
    'a Python requirement': matching(
      String.raw`(?<![\w./-])salt(?:\[\w+\])?\s*(?:=\s*["'](?:==)?|\(?(?<exact>===?)|~=)\s*${VERSION}`,
    ),
    'a package repository': matching(
      String.raw`(?:repo\.salt(?:stack\.com|project\.io)|/saltproject-\w+)/(?:[^\s'"]|\{\{[^}]*\}\})*?(?<=/)${VERSION}`,
    ),
    'an APT pin': (line) => {
      const pinned = [line.text, ...line.above()].find((text) => text.includes('Package:'));
      return pinned && /Package: *(?:salt\b|\S.* salt-)/.test(pinned) ? aptPin(line) : undefined;
    },
    'a package version': matching(String.raw`\binstall\b.*\s["']?${PACKAGE}[=-]${VERSION}`),
    'a container image': matching(String.raw`(?:saltstack/salt:|saltimages/salt-|/salt-(?:master|minion):)${VERSION}`),
    'a version setting': matching(
      String.raw`(?<![\w.-])salt[_.-](?:version|release)["']?\s*(?::\s*str\s*=|:=|\?=|[:=]|\s)\s*["']?${VERSION}`,
    ),
  };
}

function stateReaders(): Record<string, Reader> {
  const listed = matching(String.raw`^\s*- ${PACKAGE}:\s*["']?${VERSION}`);
  const argument = matching(String.raw`^\s+- version:\s*["']?${VERSION}`);
  const key = matching(String.raw`^ {2}(?:version|release):\s*["']?${VERSION}`);
  const namesPackage = new RegExp(String.raw`^(?:\s+- name:\s*)?["']?(?:${PACKAGE}|salt)["']?:?\s*$`);
  return {
    'a pkg state': (line) => {
      const version = argument(line);
      if (!version) return listed(line);
      const block = blockOf(line);
      const name = block.find((text) => /^\s+- name:/.test(text)) ?? block.at(-1) ?? '';
      return block.some((text) => text.includes('pkg.installed')) && namesPackage.test(name) ? version : undefined;
    },
    "the salt formula's pillar": (line) => (blockOf(line).at(-1)?.trimEnd() === 'salt:' ? key(line) : undefined),
  };
}

/** The lines above, up to and including the unindented key that they are under. */
function blockOf({ above }: Line): readonly string[] {
  const lines = above();
  return lines.slice(0, lines.findIndex((text) => /^(?!\{%)\S/.test(text)) + 1);
}

function matching(pattern: string): Reader {
  const expression = new RegExp(pattern, 'i');
  return ({ text }) => {
    const { version, exact, open } = expression.exec(text)?.groups ?? {};
    return version === undefined ? undefined : { version, isExact: exact !== undefined && open === undefined };
  };
}

function bootstrapArguments({ text }: Line): ReturnType<Reader> {
  const opening =
    /(?:script_args|bootstrap_options)["']?\s*[:=]|(?:bootstrap-salt|install_salt|salt[-_]bootstrap)\.sh|bootstrap\.salt(?:stack\.com|project\.io)/;
  const start = opening.exec(text);
  if (!start) return undefined;
  // A download may be piped to the shell, or be followed by the command that runs it.
  const rest =
    text
      .slice(start.index)
      .split(new RegExp(String.raw`${opening.source}|\|.*?sh -s(?: --)?`))
      .at(-1) ?? '';
  const words = rest
    .replace(/\{\{.*?\}\}/g, 'x')
    .split(/[\s"',;]+/)
    .filter(Boolean);
  const [type = '', written = ''] = parseRequest(words, BOOTSTRAP_OPTIONS).operands;
  const version = new RegExp(`^${VERSION}$`).exec(written)?.groups?.version;
  if (version === undefined || !['stable', 'onedir', 'git'].includes(type)) return undefined;
  // For git, `v3004` is a tag and `3004` a branch.
  return { version, isExact: type === 'git' && written.startsWith('v') };
}
