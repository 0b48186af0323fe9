import { remember } from '../collections.ts';
import type { Range } from './range.ts';
import { perSource, SourceFile, type Span } from './source-file.ts';

/*
 * Secrets are found in the text rather than in a parsed tree, because broken files are the ones that get quoted.
 * The net is wide on purpose: hiding a harmless value costs little.
 */

export const HIDDEN = '********';

const SECRET_WORD =
  /pa?s+w|pass(?![a-z])|pas+(?:phr|code|o?w?o?rd)|pwd|pw$|webhook|se[cr]{2}et|secert|tok(?:en|ne|n)|toekn|credential|ap[ik]+[_-]?[key]{2,3}$|(?:^|[_.-])(?:key|kye|pem|psk)$|(?:access|private|secret|license|product|auth)key$/i;
/** Options whose names look secret, but hold a flag, a number or a label. */
const NOT_SECRET = /^(?:wait_for_|change_|allow_|use_)|_(?:file|filename|path|name|auth|timeout|retries|maxtries)$/i;
/** Free text that often has credentials inside. */
const SCRIPT_OPTION = /^(?:user_?data|custom_data|script_env|inline_script|preflight_cmds)$/i;

const NAME = /[A-Za-z_][\w.-]*/g;
const SEPARATOR = /["'\]]*(?:[ \t]*[:=]+[ \t]*|[ \t]+)/y;
/** Each has what leads up to a credential, and then the credential: in URLs, after `auth:` or curl's `-u`, and in a header. */
const IN_COMMANDS = [
  /(https?:\/\/|:\/\/(?=[^\s:/@]{0,200}:))([^\s/@]{1,500}|[^\s:/@]{0,200}:[^\s@]{1,500})(?=@)/g,
  /(\bauth:[ \t]+)([^\s{#][^\r\n]*)/g,
  /(\b(?:mysql|mariadb)[^\r\n]{0,200}?[ \t]-p|\bsshpass +-p *)("[^"\r\n]*"|'[^'\r\n]*'|\S+)/g,
  /(hooks\.slack\.com\/)(\S+)/g,
  /(\s(?:-[a-zA-Z]{0,8}[uU]|--(?:proxy-)?user)[ =]?["']?[^\s:"']{0,200}:)([^\r\n]+?)(?=(?<!\s)\s+(?:-|https?:)|$)/gm,
  /((?:authorization|cookie|x-[\w-]{0,40}(?:key|token))["']?:[ \t]*["']?)([^"'\r\n]+)/gi,
];
const PEM_BLOCK = /-----BEGIN [A-Z ]*PRIVATE KEY-----[^]*?(?:-----END|$)/g;
/** A path, a reference or an empty string tells the reader something and gives nothing away. */
const HARMLESS_VALUE =
  /^["']?(?:sdb:\/\/\S*|~?\/(?:[\w.-]+\/)+[\w-]*\.\w+|\/(?:etc|root|home|srv|opt|var)\/[\w./-]+|use-instance-role-credentials|auto|)["']?$/;

/** Code that names a function or a grain of Salt's. What is passed to it may be a secret, but the name is not. */
const SALT_NAME =
  /(?:["']?\{\{-? *)?\b(?:(?:(?:__)?salt(?:__)?(?:\[["']grains\.get["']\]|\.grains\.get)\(|(?:__)?grains(?:__)?(?:\[|\.get\())["'][\w:]+["']|(?:salt|__[a-z]+__)\[["']\w+\.\w+["']\]\(?|(?<=(?:\{\{-?|[=(,~+]) *)salt(?:\.\w+){2,}\(|(?<=\{\{-? *)grains\.\w+)/g;

export function isSecretName(name: string): boolean {
  return (SECRET_WORD.test(name) && !NOT_SECRET.test(name)) || SCRIPT_OPTION.test(name);
}

/** The parts of a file that must never be printed, sorted and disjoint. */
export const secretRanges = perSource((file): readonly Range[] => disjoint(findSecrets(file)));

export function secretsWithin({ file, start, end }: Span): Range[] {
  const ranges = secretRanges(file);
  let low = 0;
  for (let high = ranges.length; low < high;) {
    const middle = (low + high) >>> 1;
    if ((ranges[middle]?.end ?? Infinity) <= start) low = middle + 1;
    else high = middle;
  }
  let last = low;
  while ((ranges[last]?.start ?? Infinity) < end) last++;
  return ranges.slice(low, last);
}

function findSecrets(file: SourceFile): Range[] {
  const { text } = file;
  const ranges: Range[] = [];
  const sources = new Set<string>();
  let hiddenUntil = 0;
  const verdicts = new Map<string, boolean>();
  for (const name of text.matchAll(NAME)) {
    if (name.index < hiddenUntil || !remember(verdicts, name[0], () => isSecretName(name[0]))) continue;
    const value = valueAfter(file, name.index, name.index + name[0].length);
    if (!value) continue;
    hiddenUntil = value.end;
    const written = text.slice(value.start, value.end).trim();
    if (HARMLESS_VALUE.test(written)) continue;
    ranges.push(...withoutSaltNames(text, value));
    const source = /^(?:\*|["']?\{\{-? *)([\w-]+)/.exec(written)?.[1];
    if (source !== undefined) sources.add(source);
  }
  // A secret written as `*anchor` or `{{ variable }}` has its value where that name is defined.
  for (const definition of sources.size > 0 ? text.matchAll(/&([\w-]+)|\bset +(\w+)/g) : []) {
    if (!sources.has(definition[1] ?? definition[2] ?? '')) continue;
    const start = definition.index + definition[0].length + 1;
    ranges.push({ start, end: endOfValue(file, definition.index) });
  }
  for (const { 1: before = '', 2: password = '', index } of IN_COMMANDS.flatMap((pattern) => [
    ...text.matchAll(pattern),
  ])) {
    ranges.push({ start: index + before.length, end: index + before.length + password.length });
  }
  for (const block of text.matchAll(PEM_BLOCK)) ranges.push({ start: block.index, end: block.index + block[0].length });
  return ranges;
}

function withoutSaltNames(text: string, { start, end }: Range): Range[] {
  const pieces: Range[] = [];
  let from = start;
  // With the equals sign before the value, which marks it as code.
  const offset = start - 2;
  for (const { 0: name, index } of text.slice(offset, end).matchAll(SALT_NAME)) {
    if (offset + index < start) continue;
    pieces.push({ start: from, end: offset + index });
    from = offset + index + name.length;
  }
  return [...pieces, { start: from, end }];
}

function valueAfter(file: SourceFile, nameStart: number, nameEnd: number): Range | undefined {
  SEPARATOR.lastIndex = nameEnd;
  const separator = SEPARATOR.exec(file.text)?.[0];
  if (separator === undefined) return undefined;
  const line = file.lineRange(file.position(nameStart).line);
  const before = file.text.slice(Math.max(line.start, nameStart - 200), nameStart);
  // With no colon or equals sign, only a key that lost its colon or a command-line flag counts.
  if (!/[:=]/.test(separator) && !/^[\s"'-]*$|\s--?$/.test(before)) return undefined;
  const start = nameEnd + separator.length;
  // A top-level block such as `secrets:` or `token-server:` is a name that the user chose.
  if (
    /^(?:[^\s-].*)?$/.test(before) &&
    start >= line.end &&
    /^\s+(?:[\w.-]+:\s|#|\{%)/.test(file.text.slice(start, start + 200))
  ) {
    return undefined;
  }
  return { start, end: endOfValue(file, nameStart) };
}

/** The end of the line, or of the lines that continue it: deeper ones, and the items of a list under it. */
function endOfValue(file: SourceFile, offset: number): number {
  const indentOf = ({ start, end }: Range): number => file.text.slice(start, end).search(/\S/);
  let { line } = file.position(offset);
  const first = file.lineRange(line);
  const depth = file.text.slice(first.start, first.end).search(/[^\s-]/);
  let { end } = first;
  let openQuote = /[:=]\s*(["'])(?:(?!\1).)*$/.exec(file.text.slice(offset, Math.min(end, offset + 2000)))?.[1];
  for (let next = file.lineRange(++line); next.start < file.text.length; next = file.lineRange(++line)) {
    const indent = indentOf(next);
    if (indent === -1) continue;
    const continues = indent > depth || (indent === depth && file.text.startsWith('- ', next.start + indent));
    if (!continues && openQuote === undefined) break;
    if (openQuote !== undefined && file.text.slice(next.start, next.end).includes(openQuote)) openQuote = undefined;
    end = next.end;
  }
  return end;
}

function disjoint(ranges: Range[]): Range[] {
  const merged: Range[] = [];
  for (const range of ranges.filter(({ start, end }) => start < end).sort((a, b) => a.start - b.start)) {
    const last = merged.at(-1);
    if (last && range.start <= last.end) {
      merged[merged.length - 1] = { start: last.start, end: Math.max(last.end, range.end) };
    } else {
      merged.push(range);
    }
  }
  return merged;
}

/** A whole text with its secrets hidden, line for line. */
export function withoutSecrets(text: string): string {
  let shown = '';
  let at = 0;
  for (const { start, end } of secretRanges(new SourceFile('', text))) {
    shown += text.slice(at, start) + text.slice(start, end).replace(/\S[^\r\n]*/g, HIDDEN);
    at = end;
  }
  return shown + text.slice(at);
}
