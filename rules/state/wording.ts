import { quote, type Absence, type SaltCall, type CallNote, type Fix, type Problem, type Span } from '@salt-lint/core';

export function callName(call: SaltCall): string {
  return call.function === undefined ? call.module : `${call.module}.${call.function}`;
}

/** Follows the name of something that a release lacks. */
export function history({ removedIn, addedIn }: Absence): string {
  if (removedIn === undefined) return addedIn === undefined ? '' : `, which came in ${addedIn}`;
  return `, which was removed in ${removedIn}${addedIn === undefined ? '' : ` and is back in ${addedIn}`}`;
}

/** Replaces a name, provided that it is written out at that place and not printed by a template. */
export function renaming({ file, start, end }: Span, from: string, to: string, unsafe: boolean): Fix | undefined {
  const written = file.text.slice(start, end);
  const at = written.indexOf(from);
  if (at === -1 || to === '' || written.includes('{')) return undefined;
  return { edits: [{ start: start + at, end: start + at + from.length, text: to }], unsafe };
}

export function noteProblem(note: CallNote, call: SaltCall, salt: string): Problem {
  const { id, severity, topic, message, help, source } = note;
  const argument = call.keywords.find(({ name }) => name === note.with);
  return {
    span: argument?.span ?? call.span,
    variety: id,
    severity,
    topic,
    message: `${salt} ${message.replace('{function}', quote(callName(call)))}`,
    help,
    link: source.startsWith('https:') ? source : undefined,
  };
}
