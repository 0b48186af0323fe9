import { fieldsOf, joinWords, SEVERITIES, type Fix, type Problem, type Severity, type Span } from '@salt-lint/core';

/** What a custom rule reported, cut down to the contract. The engine and the formats trust every part of a problem. */
export function checkedProblem(reported: unknown): Problem {
  const { span, message, help, severity, variety, link, fix } = fieldsOf(reported);
  if (!isSpan(span)) {
    throw new Error("report needs a span within a file, such as a value's own or source.span(start, end)");
  }
  if (!isText(message)) throw new Error('report needs a message');
  if (severity !== undefined && !isSeverity(severity)) {
    throw new Error(`the severity in a report must be ${joinWords(SEVERITIES, 'or')}`);
  }
  const optional = (name: string, value: unknown): string | undefined => {
    if (value === undefined || isText(value)) return value;
    throw new Error(`the ${name} in a report must be a string`);
  };
  if (link !== undefined && !/^https?:\/\/\S+$/.test(optional('link', link) ?? '')) {
    throw new Error('the link in a report must be an http or https address');
  }
  return {
    span,
    message,
    severity,
    help: optional('help', help),
    variety: optional('variety', variety),
    link: optional('link', link),
    fix: fix === undefined ? undefined : checkedFix(fix, span.file.text.length),
  };
}

function checkedFix(fix: unknown, length: number): Fix {
  const { edits: written, unsafe } = fieldsOf(fix);
  if (!Array.isArray(written) || written.length === 0) {
    throw new Error('a fix needs edits, a list of { start, end, text }');
  }
  const edits = written
    .map((edit: unknown) => {
      const { text } = fieldsOf(edit);
      if (isRange(edit, length) && typeof text === 'string') return { start: edit.start, end: edit.end, text };
      throw new Error("each edit of a fix needs a text, and a start and an end within the span's file");
    })
    .sort((a, b) => a.start - b.start);
  if (edits.some(({ start }, index) => start < (edits[index - 1]?.end ?? 0))) {
    throw new Error('the edits of a fix overlap');
  }
  return { edits, unsafe: Boolean(unsafe) };
}

function isSpan(value: unknown): value is Span {
  const { text, lineRange } = fieldsOf(fieldsOf(value).file);
  return typeof text === 'string' && typeof lineRange === 'function' && isRange(value, text.length);
}

function isRange(value: unknown, length: number): value is Pick<Span, 'start' | 'end'> {
  const { start, end } = fieldsOf(value);
  return (
    Number.isInteger(start) &&
    Number.isInteger(end) &&
    0 <= Number(start) &&
    Number(start) <= Number(end) &&
    Number(end) <= length
  );
}

export function isText(value: unknown): value is string {
  return typeof value === 'string' && value.trim() !== '';
}

export function isSeverity(value: unknown): value is Severity {
  return SEVERITIES.some((severity) => severity === value);
}
