import {
  defineRule,
  findModule,
  knownReleases,
  moduleAbsence,
  named,
  nounOfKind,
  quote,
  type Shadow,
} from '@salt-lint/core';
import { MARK_IT } from './wording.ts';

const topic = "unmarked changes to Salt's code";

export default defineRule({
  id: 'patch/shadows-core',
  summary: "A custom module takes the place of Salt's own, and has no marker",
  severity: 'warning',
  shadow(shadow, { report, salt }) {
    const { span, kind, name } = shadow;
    const newest = knownReleases().at(-1)?.version ?? '';
    report({
      span,
      // A copy of a module that is about to leave Salt is one way to keep it.
      severity: moduleAbsence(kind, name, newest)?.removedIn === undefined ? undefined : 'info',
      message: `${whatItDoes(shadow, salt)}, and nothing says which release makes it needless`,
      help: `remove it, or ${MARK_IT}`,
      topic,
    });
  },
  shadowUpgrade({ shadow, from }, { report, salt, target }) {
    const { span, kind, name, replacesFile } = shadow;
    const before = findModule(kind, name, from.version)?.functions;
    const gained = [...(findModule(kind, name, target.version)?.functions ?? [])].filter((each) => !before?.has(each));
    const missed = replacesFile ? gained.filter((each) => !shadow.overridden.includes(each)) : [];
    const loss = missed.length > 0 ? `, such as ${named('function', missed)}` : '';
    report({
      span,
      variety: 'upgrade',
      message: `${whatItDoes(shadow, salt)}, and with that what changed since ${from.label}${loss}`,
      help: `remove it, or copy it afresh and ${MARK_IT}`,
      topic,
    });
  },
});

function whatItDoes(shadow: Shadow, salt: string): string {
  const start = shadow.dependsOnOrder ? 'Whenever it happens to load first, this file' : 'This file';
  return `${start} hides ${whatIsHidden(shadow)} that ${salt} ships`;
}

function whatIsHidden({ kind, name, replacesFile, overridden }: Shadow): string {
  const module = `the ${nounOfKind(kind)} ${quote(name)}`;
  return replacesFile || overridden.length === 0 ? module : `${named('function', overridden)} of ${module}`;
}
