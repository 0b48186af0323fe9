/**
 * Whether `text` is made of `parts` in order, with anything between one part and the next. Taking the first fit of
 * each part needs no backtracking, so no pattern can make it slow.
 */
export function matchesParts(text: string, parts: readonly string[]): boolean {
  const [first = '', ...rest] = parts;
  const last = rest.pop();
  if (last === undefined) return text === first;
  if (!text.startsWith(first)) return false;
  let at = first.length;
  for (const part of rest) {
    const found = text.indexOf(part, at);
    if (found === -1) return false;
    at = found + part.length;
  }
  return text.length - last.length >= at && text.endsWith(last);
}

export const MAX_GLOBSTARS = 4;

/** Whether a line of a `.gitignore` has so many `**` that the library's search of a deep path might never end. */
export function hasTooManyGlobstars(pattern: string): boolean {
  return pattern.split(/\*{2,}/).length - 1 > MAX_GLOBSTARS;
}

/** Python's `fnmatch`: `*`, `?`, `[abc]` and `[!abc]`, and nothing else. */
export function matchesWildcard(text: string, pattern: string): boolean {
  const steps = pattern.match(/\[!?.[^\]]{0,255}\]|./gsu) ?? [];
  const characters = Array.from(text);
  let step = 0;
  let retry: { step: number; at: number } | undefined;
  for (let at = 0; at < characters.length;) {
    if (steps[step] === '*') {
      retry = { step: ++step, at };
    } else if (accepts(steps[step], characters[at] ?? '')) {
      step++;
      at++;
    } else if (retry) {
      step = retry.step;
      at = ++retry.at;
    } else {
      return false;
    }
  }
  return steps.slice(step).every((rest) => rest === '*');
}

function accepts(step: string | undefined, character: string): boolean {
  if (step === undefined) return false;
  if (step.length < 3) return step === '?' || step === character;
  const negated = step[1] === '!';
  const members = step.slice(negated ? 2 : 1, -1).matchAll(/(.)(?:-(.))?/gsu);
  return negated !== [...members].some(([, low = '', high = low]) => low <= character && character <= high);
}
