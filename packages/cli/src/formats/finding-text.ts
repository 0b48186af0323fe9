import { count, joinWords, relative, type Finding, type Outcome, type Severity, type Span } from '@salt-lint/core';
import { printable, type Colours } from '../terminal.ts';
import { excerptOf } from './code-frame.ts';

export interface Style {
  readonly cwd: string;
  readonly colours: Colours;
  /** The terminal's, if there is one. In a pipe a message stays on one line, for grep. */
  readonly width?: number;
}

const MIN_WIDTH = 40;
const MAX_WIDTH = 120;

/** After a failure that left nothing to check, a summary would only distract from the cause. */
export function nothingChecked({ failures }: Outcome): string {
  return failures.length > 0 ? '' : 'Found no files of a kind that salt-lint checks.';
}

export function paintSeverity(colours: Colours, severity: Severity, text: string): string {
  return { error: colours.red, warning: colours.yellow, info: colours.cyan }[severity](text);
}

export function locationText({ file, start }: Span, cwd: string, withColumn = true): string {
  const { line, column } = file.position(start);
  return `${printable(relative(cwd, file.path))}:${line}${withColumn ? `:${column}` : ''}`;
}

export function findingText(
  { rule, severity, span, message, help, link, cause }: Finding,
  { cwd, colours, width }: Style,
): string {
  const number = String(span.file.position(span.start).line);
  const margin = ' '.repeat(number.length);
  const label = `${severity}[${rule}]`;
  const note = (name: string, text: string | undefined): string[] => {
    const lead = `${margin} = ${name}: `;
    return text === undefined
      ? []
      : [`${margin} ${colours.dim('=')} ${colours.bold(name)}: ${wrap(text, lead.length, lead.length, width)}`];
  };
  const { text, marker } = excerptOf(span);
  const bar = colours.dim('|');
  const frame = [
    `${margin} ${bar}`,
    `${colours.dim(number)} ${bar} ${text}`,
    `${margin} ${bar} ${paintSeverity(colours, severity, marker)}`,
  ];
  return [
    `${colours.bold(paintSeverity(colours, severity, label))} ${colours.bold(wrap(message, label.length + 1, 2, width))}`,
    `${margin}${colours.dim('-->')} ${locationText(span, cwd)}`,
    // A span of nothing at the very start stands for the whole file.
    ...(span.end === 0 ? [] : frame),
    ...note('cause', cause && locationText(cause, cwd)),
    ...note('help', help),
    ...note('see', link),
  ].join('\n');
}

export function briefText({ rule, severity, span, message }: Finding, { cwd, colours, width }: Style): string {
  return `  ${locationText(span, cwd)} ${paintSeverity(colours, severity, `${severity}[${rule}]`)}\n    ${wrap(message, 4, 4, width)}`;
}

export function tally(findings: readonly Finding[], colours: Colours): string {
  const parts = (['error', 'warning', 'info'] as const).flatMap((severity) => {
    const amount = findings.filter((finding) => finding.severity === severity).length;
    return amount === 0 ? [] : paintSeverity(colours, severity, count(amount, severity === 'info' ? 'note' : severity));
  });
  return joinWords(parts);
}

/** Breaks text at blanks. It starts at column `used`, and goes on at column `indent`. */
export function wrap(text: string, used: number, indent: number, width: number | undefined): string {
  if (width === undefined || width < MIN_WIDTH) return printable(text);
  const [first = '', ...words] = printable(text).split(' ');
  let wrapped = first;
  let column = used + first.length;
  for (const word of words) {
    const fits = column + 1 + word.length <= Math.min(width, MAX_WIDTH);
    wrapped += (fits ? ' ' : `\n${' '.repeat(indent)}`) + word;
    column = (fits ? column + 1 : indent) + word.length;
  }
  return wrapped;
}
