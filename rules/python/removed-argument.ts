import {
  argumentAbsence,
  defineRule,
  droppedKeywords,
  findModule,
  quote,
  type CustomCode,
  type Fix,
  type RuleContext,
  type Span,
} from '@salt-lint/core';
import { whenAbsent } from './wording.ts';

export default defineRule({
  id: 'python/removed-argument',
  summary: 'Custom Python passes an argument that the function no longer takes',
  severity: 'error',
  customCode(code, context) {
    checkLookups(code, context);
    checkInterfaces(code, context);
  },
});

function checkLookups(code: CustomCode, { report, salt, target: { version } }: RuleContext): void {
  for (const lookup of code.python.lookups) {
    const { call, key, surroundings } = lookup;
    const kind = code.kindReachedBy(lookup);
    const [module = '', name = ''] = key.split('.');
    if (!kind || !call || !code.wouldRaise(surroundings, 'TypeError') || code.isOverridden(kind, key)) continue;
    const signature = findModule(kind, module, version)?.signature(name);
    if (!signature || signature.others === 'unknown') continue;
    for (const [keyword, span] of call.keywords) {
      const absence = argumentAbsence(kind, module, name, keyword, version);
      if (absence?.removedIn === undefined) continue;
      const renamedTo = droppedKeywords(version).find((each) => each.keyword === keyword)?.renamedTo;
      const isRenamed = renamedTo !== undefined && signature.arguments.has(renamedTo) && !call.keywords.has(renamedTo);
      const outcome = signature.others === 'rejected' ? 'the call raises TypeError' : 'it is ignored';
      report({
        span,
        severity: signature.others === 'rejected' ? 'error' : 'warning',
        message: `In ${salt} ${key} has no argument ${quote(keyword)}${whenAbsent(absence)}, so ${outcome}`,
        help: isRenamed ? `write ${renamedTo}` : `see the release notes of ${absence.removedIn} for what replaces it`,
        topic: `${keyword} was removed`,
        fix: isRenamed ? rename(span, renamedTo) : undefined,
      });
    }
  }
}

/** Calls into Salt's own Python, such as those of `LocalClient`. */
function checkInterfaces(code: CustomCode, { report, salt, target }: RuleContext): void {
  const { methodCalls, references } = code.python;
  for (const { keyword, renamedTo, functions, consequence, source } of droppedKeywords(target.version)) {
    for (const { name = '', call, surroundings } of [...methodCalls, ...references]) {
      const span = functions.includes(name) ? call?.keywords.get(keyword) : undefined;
      if (!span || !code.wouldRaise(surroundings, 'TypeError')) continue;
      // Code that passes both names serves two releases.
      if (renamedTo !== undefined && call?.keywords.has(renamedTo)) continue;
      const isCertain = name.includes('.');
      report({
        span,
        severity: isCertain ? 'error' : 'warning',
        message: `In ${salt} ${name} no longer takes ${quote(keyword)}: it ${consequence}`,
        help: renamedTo === undefined ? 'leave it out' : `write ${renamedTo}`,
        topic: `${keyword} was removed`,
        link: source,
        fix: renamedTo === undefined ? undefined : { ...rename(span, renamedTo), unsafe: !isCertain },
      });
    }
  }
}

function rename({ start, end }: Span, text: string): Fix {
  return { edits: [{ start, end, text }] };
}
