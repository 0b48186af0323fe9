import type { Program, ShellState } from '../state.ts';
import { Unmodelled } from '../stops.ts';
import { isUnknown, unknownIn } from '../unknowns.ts';

const ESCAPES: Readonly<Record<string, string>> = {
  a: '\x07',
  b: '\b',
  e: '\x1B',
  f: '\f',
  n: '\n',
  r: '\r',
  t: '\t',
  v: '\v',
  '\\': '\\',
};
const ECHO_ESCAPE = /\\(0[0-7]{0,3}|[1-7][0-7]{0,2}|.)/gs;
const FORMAT_ESCAPE = /\\([0-7]{1,3}|.)/gs;
const DIRECTIVE = /%([-0]{0,2})(\d{0,4})(?:\.(\d{1,4}))?(.?)/s;

/** Dash always reads backslashes and has only `-n`; Bash reads them after `-e`. */
export const echo: Program = (args, shell) => {
  const isBash = shell.dialect === 'bash';
  let count = 0;
  while (isBash ? /^-[neE]+$/.test(args[count] ?? '') : count === 0 && args[0] === '-n') count++;
  const flags = args.slice(0, count).join('');
  const text = args.slice(count).join(' ') + (flags.includes('n') ? '' : '\n');
  shell.say(!isBash || flags.includes('e') ? echoEscapes(text) : text);
  return 0;
};

export const printf: Program = (args, shell) => {
  const [format, ...values] = args[0] === '--' ? args.slice(1) : args;
  if (format === undefined) return 2;
  if (format === '-v') throw new Unmodelled('printf -v');
  const unknown = unknownIn([format]);
  if (unknown !== undefined) return shell.unknownResult(unknown);
  const stretches = format.split(DIRECTIVE);
  let text = '';
  let used = 0;
  do {
    for (let at = 0; at < stretches.length; at += 5) {
      const [plain = '', flags = '', width = '', precision, letter] = stretches.slice(at, at + 5) as (
        string | undefined
      )[];
      let piece = formatEscapes(plain);
      if (letter === '%') piece += '%';
      else if (letter !== undefined) {
        const value = convert(letter, values[used++] ?? '', precision, shell);
        const fill = flags.includes('0') && /^\d+$/.test(value) && 'di'.includes(letter) ? '0' : ' ';
        piece += flags.includes('-') ? value.padEnd(Number(width)) : value.padStart(Number(width), fill);
      }
      shell.budget.allocate(piece.length + 1);
      text += piece;
    }
  } while (used > 0 && used < values.length);
  shell.say(text);
  return 0;
};

export function formatEscapes(text: string): string {
  return text.replace(FORMAT_ESCAPE, unescape);
}

function convert(letter: string, value: string, precision: string | undefined, shell: ShellState): string {
  if (isUnknown(value)) return value;
  if (letter === 's') return value.slice(0, precision === undefined ? undefined : Number(precision));
  if (precision === undefined) {
    if (letter === 'b' && !value.includes('\\c')) return echoEscapes(value);
    if (/[di]/.test(letter) && /^(?:0?|-?[1-9]\d{0,14})$/.test(value)) return String(Number(value));
  }
  return shell.unknownText('a format of printf');
}

function echoEscapes(text: string): string {
  if (!text.includes('\\')) return text;
  const stop = [...text.matchAll(ECHO_ESCAPE)].find(([escape]) => escape === '\\c');
  return text.slice(0, stop?.index).replace(ECHO_ESCAPE, unescape);
}

function unescape(escape: string, body: string): string {
  return /^[0-7]/.test(body) ? String.fromCharCode(parseInt(body, 8) % 256) : (ESCAPES[body] ?? escape);
}
