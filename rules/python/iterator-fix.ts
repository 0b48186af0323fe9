import type { Fix, Span } from '@salt-lint/core';

/** What leads up to a method: the code before its receiver, and the receiver if that is a plain chain. */
const RECEIVER = /(?<![\w.)\]'"}])[A-Za-z_]\w*(?:\.\w+|\([^()\n]*\)|\[[^[\]\n]*\])*\.$/;
const CONSUMER =
  /(?:\bin\s+|(?:\b(?:list|tuple|set|frozenset|dict|sorted|sum|min|max|any|all|enumerate|iter)|\.(?:join|extend|update))\(\s*)$/;
const CALL = /^\s*\(\s*\)(\.next\(\))?(\s*[.[])?/;

/** Renames `iteritems` or its kin. The new method gives a view, which does as well only for what goes through it once. */
export function iteratorFix({ file, start, end }: Span, method: string): Fix {
  const rename = { start, end, text: method };
  const before = file.text.slice(Math.max(0, start - 200), start);
  const receiver = RECEIVER.exec(before);
  const [call, next, goesOn] = CALL.exec(file.text.slice(end, end + 40)) ?? [];
  if (!receiver || call === undefined) return { edits: [rename], unsafe: true };
  const lead = before.slice(0, receiver.index);
  if (next === undefined && goesOn === undefined && CONSUMER.test(lead)) return { edits: [rename] };
  if (file.text.startsWith('view', start) || /\.\s*$/.test(lead)) return { edits: [rename], unsafe: true };
  const from = start - receiver[0].length;
  return {
    edits: [
      { start: from, end: from, text: next === undefined ? 'iter(' : 'next(iter(' },
      { start, end: end + call.length - (goesOn?.length ?? 0), text: `${method}()${next === undefined ? ')' : '))'}` },
    ],
  };
}
