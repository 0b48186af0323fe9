import type { Finding } from '../engine/finding.ts';
import type { Rule } from '../engine/rule.ts';
import type { Scrutiny } from '../engine/scrutiny.ts';
import { directivesOf } from './directives.ts';
import { UNUSED_RULE, type Suppressor } from './matching.ts';
import { review } from './review.ts';
import { idleNames } from './unused.ts';

/** What the rules say of a scope's suppression comments, once `suppressor` has seen all other findings. */
export function findingsOnComments(scrutiny: Scrutiny, suppressor: Suppressor, rules: readonly Rule[]): Finding[] {
  const { analysis, newest, files } = scrutiny;
  const commented = files.flatMap((path) => directivesOf(analysis.project.workspace.open(path).source) ?? []);
  if (commented.length === 0) return [];
  const judged = commented.filter(({ layout }) => scrutiny.hasRun(UNUSED_RULE, layout.file.path));
  const idle = idleNames(judged, rules, suppressor.used, scrutiny);
  return analysis.collect(newest, 'Salt', (visit) => {
    for (const directives of commented) visit('suppressions', review(directives, rules, idle));
  });
}
