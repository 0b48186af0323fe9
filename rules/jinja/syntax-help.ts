import type { Span } from '@salt-lint/core';

/** The way out of the slips that habits from Python, the shell and Go's templates lead to. */
export function syntaxHelp({ file: { text }, start, end }: Span): string | undefined {
  const before = text.slice(Math.max(0, start - 500), start);
  const from = text.slice(start, start + 500);
  const found = text.slice(start, end);
  const keepAsText = 'if it is not meant for Jinja, put it between {% raw %} and {% endraw %}';
  if (from.startsWith('{#') && before.endsWith('$')) return `the shell's \${# opens a comment; ${keepAsText}`;
  if (found === '.' && /\{\{-?\s*(?:\w+\s+)?$/.test(before)) return keepAsText;
  if (/\{%[-+]?\s*$/.test(before)) {
    if (/^(?:elseif|elsif)\b/.test(from)) return 'write "elif"';
    if (/^[\w.]+\s*=(?!=)/.test(from)) return 'to assign, put "set" first';
    return /^\w+(?:\.\w+|\[[^\]]*\])*\(/.test(from) ? 'to call it, put "do" first' : undefined;
  }
  if (found === 'if' && /\{%[-+]?\s*else\s+$/.test(before)) return 'write "elif"';
  const tag = before.slice(Math.max(0, before.lastIndexOf('{%')));
  if (!/^\{%[-+]?\s*(?:el)?if\b/.test(tag) || tag.includes('%}')) return undefined;
  if (found === '=') return 'to compare, write "=="';
  return /^(?:&&|\|\||!)/.test(from) || (found === '|' && before.endsWith('|'))
    ? 'Jinja writes "and", "or" and "not"'
    : undefined;
}
