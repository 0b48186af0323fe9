import { HIDDEN, secretsWithin } from '../source/secrets.ts';
import type { Problem } from './rule.ts';

/** A last guard: a problem that lies inside a one-line secret must not quote a piece of it, say as a name. */
export function withoutQuotedSecrets(problem: Problem): Problem {
  const { span, message, help } = problem;
  if (!message.includes('"')) return problem;
  const secrets = secretsWithin(span)
    .map(({ start, end }) => span.file.text.slice(start, end))
    .filter((secret) => !secret.includes('\n'));
  if (secrets.length === 0) return problem;
  const hide = (text: string): string =>
    text.replace(/"([^"]+)"/g, (quoted, inside: string) =>
      secrets.some((secret) => secret.includes(inside)) ? `"${HIDDEN}"` : quoted,
    );
  return { ...problem, message: hide(message), help: help && hide(help) };
}
