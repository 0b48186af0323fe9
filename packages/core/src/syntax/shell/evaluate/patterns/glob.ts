import type { Budget } from '../budget.ts';
import { textCache } from './cache.ts';
import { Matcher } from './matcher.ts';
import { ANY_CHARACTER, literal, readBracket, type Pattern } from './tree.ts';

const cached = textCache<Matcher>();

/** In a glob, a backslash makes the next character plain. */
export function escapeGlob(text: string): string {
  return text.replace(/[\\*?[\]!^-]/g, '\\$&');
}

export function unescapeGlob(glob: string): string {
  return glob.replace(/\\(.)/gs, '$1');
}

export function hasWildcard(glob: string): boolean {
  return /[*?]|\[.+\]/s.test(glob.replace(/\\./gs, '_').slice(0, 4096));
}

export function matchesGlob(text: string, glob: string, budget: Budget): boolean {
  if (!/[\\*?[]/.test(glob)) return text === glob;
  budget.match(glob.length);
  return cached(glob, () => new Matcher(parseGlob(glob, budget))).matchesWhole(text, budget);
}

function parseGlob(glob: string, budget: Budget): Pattern {
  const items: Pattern[] = [];
  for (let at = 0; at < glob.length;) {
    const character = glob.charAt(at);
    if (character === '[') budget.match(glob.length - at);
    const bracket = character === '[' && readBracket(glob, at, { negators: '!^', escape: (escaped) => escaped });
    if (bracket) {
      items.push(bracket.pattern);
      at = bracket.end;
      continue;
    }
    if (character === '*') items.push({ kind: 'repeat', item: ANY_CHARACTER, min: 0, max: Infinity });
    else if (character === '?') items.push(ANY_CHARACTER);
    else items.push(literal(character === '\\' && at + 1 < glob.length ? glob.charAt(++at) : character));
    at++;
  }
  return { kind: 'sequence', items };
}
